package gradekit.harness.compile;

import static java.util.stream.Collectors.joining;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Shows the compiler's own messages, as it would at the command line, with one next step. */
public final class CompileErrors {
    private static final int MOST_SHOWN = 5;
    private static final int LONGEST_LINE = 200;

    private CompileErrors() {}

    public static CheckFailure overwhelmed() {
        return new CheckFailure(
                Verdict.DOES_NOT_COMPILE,
                Failure.of("The compiler", "ran out of time or memory on your code", "")
                        .hinting("Is an expression, a type or a constant very large, or very deeply nested?"));
    }

    /** Says that something, such as a file or a method, does not compile at this level of Java. */
    public static Failure explain(String what, List<CompileError> errors, int level) {
        String text =
                errors.stream().limit(MOST_SHOWN).map(CompileErrors::quote).collect(joining("\n"));
        String caption = errors.size() > MOST_SHOWN
                ? "The first " + MOST_SHOWN + " of the compiler's " + errors.size() + " errors"
                : "The compiler says";
        String hint = NewerJava.behind(errors.get(0), level)
                .map(newer -> newer.sentence(level) + " Can you write it another way?")
                .orElse(hint(errors.get(0)));
        return Failure.of(what, "does not compile", "")
                .at(errors.get(0).line())
                .showing(new Evidence.Text(caption, text))
                .hinting(hint);
    }

    private static String quote(CompileError error) {
        String code = error.lineText().replace('\t', ' ');
        List<String> message = error.message()
                .lines()
                .limit(6)
                .map(line -> StringUtils.abbreviate(line, LONGEST_LINE))
                .toList();
        StringBuilder text = new StringBuilder();
        text.append(error.line().file() + ":" + error.line().number() + ": error: " + message.get(0) + "\n");
        if (code.length() <= LONGEST_LINE) {
            text.append(code + "\n" + " ".repeat(error.column()) + "^\n");
        }
        message.stream().skip(1).forEach(line -> text.append(line + "\n"));
        return text.toString().stripTrailing();
    }

    private static String hint(CompileError error) {
        if (error.is("cant.resolve", "doesnt.exist")) {
            return "Is the name spelled as it was declared? Is an import missing, or a file that your code uses?";
        }
        if (error.is("premature.eof")) {
            return "Does every { have its }?";
        }
        // A newer compiler takes a method that a stray } has left outside its class for a new feature.
        if (error.is("feature.not.supported") && !error.lineText().matches("\\s*([\\w<>\\[\\]]+\\s+)+\\w+\\s*\\(.*")) {
            return "This needs a newer Java than the handout names. Can you write it another way?";
        }
        return "Look at the place that the compiler marks, and just before it. Fix the first error first: others often follow from it.";
    }
}
