package gradekit.cli.score;

import org.jspecify.annotations.Nullable;

/** What the checks found in one exercise as it was handed in, and in the search's best draft if there is one. */
public record ExerciseRuns(
        ExerciseFindings handedIn,
        SearchResult search,
        @Nullable ExerciseFindings edited) {}
