package gradekit.harness.criteria;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

/**
 * A check that a key of the rubric asks for. It holds all that it needs, so it can go to a worker or into a zip. It
 * either runs the program, as the suite's checks do, or is a {@link SourceCheck}.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "is")
public sealed interface RubricCheck permits ExpectedOutput, SourceCheck {
    /** A check's id is that of its criterion, a # and a name. */
    static String criterionOf(String checkId) {
        return checkId.substring(0, checkId.lastIndexOf('#'));
    }

    /** Returns the check's name in the self-check and in verify, such as "keeps to the rules". */
    String title();

    /** Returns what a handout must tell students of it, in Markdown. */
    String statement();

    /** Returns words that the instructor's task page must hold. With them, verify notices a rule that it leaves out. */
    default List<String> keywords() {
        return List.of();
    }

    /** Returns what may go into a handout, if its criterion is visible. */
    default RubricCheck forStudents() {
        return this;
    }
}
