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
 */
public record Failure(
        String call,
        String actual,
        String expected,
        @Nullable SourceLine line,
        List<Evidence> evidence,
        String hint) {

    public static Failure of(String call, String actual, String expected) {
        return new Failure(call, actual, expected, null, List.of(), "");
    }

    public Failure expecting(String what) {
        return new Failure(call, actual, what, line, evidence, hint);
    }

    public Failure at(@Nullable SourceLine where) {
        return new Failure(call, actual, expected, where, evidence, hint);
    }

    public Failure showing(Evidence more) {
        List<Evidence> all = Stream.concat(evidence.stream(), Stream.of(more)).toList();
        return new Failure(call, actual, expected, line, all, hint);
    }

    public Failure hinting(String nextStep) {
        return new Failure(call, actual, expected, line, evidence, nextStep);
    }

    public String sentence() {
        return (call + " " + actual).strip() + (expected.isEmpty() ? "" : ", but " + expected) + ".";
    }
}
