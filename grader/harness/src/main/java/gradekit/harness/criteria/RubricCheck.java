package gradekit.harness.criteria;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Outcome;
import java.io.IOException;
import java.util.List;

/** A check that a key of the rubric asks for. It holds all that it needs, so it can go to a worker or into a zip. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "is")
public sealed interface RubricCheck permits Technique {
    /** A check's id is that of its criterion, a # and a name. */
    static String criterionOf(String checkId) {
        return checkId.substring(0, checkId.lastIndexOf('#'));
    }

    String title();

    /** Returns what a handout must tell students of it, in Markdown. */
    String statement();

    /** Returns the words that the instructor's own page must hold, if it is to state the same. */
    default List<String> keywords() {
        return List.of();
    }

    /** Whether it judges what the student wrote, rather than what the program does. No slip's edit may change that. */
    default boolean judgesTheSource() {
        return true;
    }

    /** Judges one student's work. Throwing a {@link CheckFailure} is the same as returning its outcome. */
    Outcome run(Work work) throws IOException;
}
