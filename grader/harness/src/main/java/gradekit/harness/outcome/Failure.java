package gradekit.harness.outcome;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What went wrong, in parts that read as one sentence: "{@code call} {@code actual}, but {@code expected}."
 *
 * @param call what was run, such as {@code area(2, 3)}
 * @param actual what it did, such as "returned 5"
 * @param expected what should have happened, such as "the area is 6"; may be empty
 * @param hint a next step that fits this failure better than the criterion's hint; may be empty
 * @param headline the instructor's own words for what is checked, such as an assertion's message; may be empty
 * @param withoutInput the wording for students who may not see the inputs; if null, they see only the verdict and the line
 */
public record Failure(
        String call,
        String actual,
        String expected,
        @Nullable SourceLine line,
        List<Evidence> evidence,
        String hint,
        String headline,
        @Nullable Failure withoutInput) {

    public Failure(
            String call,
            String actual,
            String expected,
            @Nullable SourceLine line,
            List<Evidence> evidence,
            String hint) {
        this(call, actual, expected, line, evidence, hint, "", null);
    }

    public static Failure of(String call, String actual, String expected) {
        return new Failure(call, actual, expected, null, List.of(), "");
    }

    public Failure expecting(String what) {
        return new Failure(call, actual, what, line, evidence, hint, headline, withoutInput);
    }

    public Failure at(@Nullable SourceLine where) {
        return new Failure(call, actual, expected, where, evidence, hint, headline, withoutInput);
    }

    public Failure showing(Evidence more) {
        List<Evidence> all = Stream.concat(evidence.stream(), Stream.of(more)).toList();
        return new Failure(call, actual, expected, line, all, hint, headline, withoutInput);
    }

    public Failure hinting(String nextStep) {
        return new Failure(call, actual, expected, line, evidence, nextStep, headline, withoutInput);
    }

    public Failure headed(String words) {
        return new Failure(call, actual, expected, line, evidence, hint, words, withoutInput);
    }

    /** Gives the words for students who may not see the check's inputs. */
    public Failure orWithoutInput(@Nullable Failure words) {
        return new Failure(call, actual, expected, line, evidence, hint, headline, words);
    }

    /** Marks the sentence and the hint as being about the student's code alone, so that they give no input away. */
    public Failure aboutTheCode() {
        return orWithoutInput(of(call, actual, expected).hinting(hint));
    }

    public String sentence() {
        return (call + " " + actual).strip() + (expected.isEmpty() ? "" : ", but " + expected) + ".";
    }
}
