package gradekit.harness.compile;

import static java.util.stream.Collectors.joining;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Shows the compiler's own messages, as it would at the command line, with one next step. */
final class CompileErrors {

    private static final int MOST_SHOWN = 5;
    private static final int LONGEST_LINE = 200;

    private CompileErrors() {}

    static CheckFailure explain(List<Javac.Problem> errors, List<Source> sources) {
        Javac.Problem first = errors.get(0);
        String text = errors.stream()
                .limit(MOST_SHOWN)
                .map(error -> quote(error, sources))
                .collect(joining("\n"));
        String caption = errors.size() > MOST_SHOWN
                ? "The first " + MOST_SHOWN + " of the compiler's " + errors.size() + " errors"
                : "The compiler says";
        Failure failure = Failure.of(first.line().file(), "does not compile", "")
                .at(first.line())
                .showing(new Evidence.Text(caption, text))
                .hinting(hint(first));
        return new CheckFailure(Verdict.DOES_NOT_COMPILE, failure);
    }

    static boolean isSyntax(Javac.Problem error) {
        return error.code().startsWith("compiler.err.expected") || error.code().startsWith("compiler.err.illegal");
    }

    private static String quote(Javac.Problem error, List<Source> sources) {
        String code = sources.stream()
                .filter(source -> source.path().equals(error.line().file()))
                .flatMap(source -> source.text().lines().skip(error.line().number() - 1L))
                .findFirst()
                .orElse("")
                .replace('\t', ' ');
        List<String> message = error.message()
                .lines()
                .limit(6)
                .map(line -> StringUtils.abbreviate(line, LONGEST_LINE))
                .toList();
        StringBuilder text = new StringBuilder();
        text.append(error.line().file() + ":" + error.line().number() + ": error: " + message.get(0) + "\n");
        if (code.length() <= LONGEST_LINE) {
            text.append(code + "\n" + " ".repeat(Math.min(error.column(), code.length())) + "^\n");
        }
        message.stream().skip(1).forEach(line -> text.append(line + "\n"));
        return text.toString().stripTrailing();
    }

    private static String hint(Javac.Problem error) {
        String code = error.code();
        if (code.startsWith("compiler.err.cant.resolve") || code.equals("compiler.err.doesnt.exist")) {
            return "Is the name spelled as it was declared, and did you hand in every file that your code uses?";
        }
        if (code.equals("compiler.err.premature.eof")) {
            return "Does every { have its }?";
        }
        if (code.contains("feature")) {
            return "This needs a newer Java than the handout names. Can you write it another way?";
        }
        return "Look at the marked place, and just before it. Fix the first error first: others often follow from it.";
    }
}
