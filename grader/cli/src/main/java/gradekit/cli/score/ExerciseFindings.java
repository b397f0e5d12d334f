package gradekit.cli.score;

import static java.util.stream.Collectors.joining;

import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.worker.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the workers found in one exercise of one submission.
 *
 * @param outcomes by check id
 * @param files the paths of the sources that were compiled
 * @param skipped the checks and cases that JUnit skipped
 * @param warnings what the instructor should fix in the suite
 * @param demands what the checks have asked of the program, if the job wanted to know
 * @param search what a search for slips came to
 * @param provisional whether the clock, a lost worker or a fault had a part in it, so that another run may differ
 */
public record ExerciseFindings(
        Map<String, Outcome> outcomes,
        List<String> files,
        List<Mistake> mistakes,
        List<String> notes,
        List<SourceLine> unreached,
        Evidence.@Nullable Transcript transcript,
        Set<String> skipped,
        List<String> warnings,
        Message.Demands demands,
        SearchResult search,
        boolean provisional) {

    public static final ExerciseFindings NONE = new ExerciseFindings(
            Map.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            null,
            Set.of(),
            List.of(),
            Message.Demands.NONE,
            SearchResult.NONE,
            false);

    /** Adds what another job found in the same exercise. Where both have run a check, the other's outcome counts. */
    public ExerciseFindings and(ExerciseFindings other) {
        Map<String, Outcome> all = new HashMap<>(outcomes);
        all.putAll(other.outcomes);
        return new ExerciseFindings(
                all,
                union(files, other.files),
                mistakes,
                union(notes, other.notes),
                unreached,
                transcript,
                skipped,
                warnings,
                demands,
                search,
                provisional || other.provisional);
    }

    private static List<String> union(List<String> one, List<String> other) {
        return Stream.concat(one.stream(), other.stream()).distinct().toList();
    }

    /** Returns the transcript as a screen shows it. */
    public String screen() {
        return Stream.ofNullable(transcript)
                .flatMap(dialogue -> dialogue.turns().stream())
                .map(turn -> turn.text() + (turn.typed() ? "\n" : ""))
                .collect(joining());
    }

    /** Returns the same with each outcome passed through a function. */
    public ExerciseFindings retold(UnaryOperator<Outcome> teller) {
        Map<String, Outcome> told = new HashMap<>(outcomes);
        told.replaceAll((check, outcome) -> teller.apply(outcome));
        return new ExerciseFindings(
                told, files, mistakes, notes, unreached, transcript, skipped, warnings, demands, search, provisional);
    }
}
