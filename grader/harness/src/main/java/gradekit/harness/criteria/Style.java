package gradekit.harness.criteria;

import static java.util.stream.Collectors.joining;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Source;
import gradekit.harness.input.TextFile;
import gradekit.harness.outcome.Credit;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;

/**
 * The key {@code style}. Each rule has an equal share, which is lost however often the rule is broken.
 *
 * @param ruleset the text of a PMD ruleset
 */
public record Style(String ruleset, List<Source> starter) implements SourceCheck {
    public static final String BEGINNER = "beginner";

    private static final int MOST_LINES_MARKED = 30;
    private static final int LONGEST_QUOTE = 160;
    // Finds the message or else the name of each rule, so that a handout is made without loading PMD.
    private static final Pattern RULE =
            Pattern.compile("<rule\\s(?:[^>]*?message=\"([^\"{]+)\"|[^>]*?(?:ref|name)=\"([^\"]+)\")");

    public static String beginnerRules() {
        return String.join("\n", TextFile.resourceLines(Style.class, "beginner.xml"));
    }

    @Override
    public String title() {
        return "keeps to the rules of style";
    }

    @Override
    public String statement() {
        return RULE.matcher(ruleset.replaceAll("(?s)<!--.*?-->", ""))
                .results()
                .map(rule -> rule.group(1) == null
                        ? "PMD's `" + rule.group(2) + "`"
                        : StringEscapeUtils.unescapeXml(rule.group(1)))
                .collect(joining(
                        "\n  - ", "Each of these rules that you break costs an equal share, once:\n  - ", "\n"));
    }

    @Override
    public List<String> keywords() {
        return List.of("style");
    }

    @Override
    public Outcome run(SubmittedExercise work) throws IOException {
        Analysis analysis = work.analysis();
        StyleRules rules = StyleRules.load(ruleset, starter, work::progress);
        CodeGraph code = new CodeGraph(analysis, starter);
        if (code.parts().stream().noneMatch(code::isWritten)) {
            return Outcome.failed(Verdict.NOT_WRITTEN, Failure.of("Your code", "is not written yet", ""));
        }
        List<StyleRules.Finding> findings = rules.findingsIn(analysis.sources(), work::progress);
        if (findings.isEmpty()) {
            return Outcome.PASSED;
        }
        long broken = findings.stream().map(StyleRules.Finding::rule).distinct().count();
        List<Evidence.Remark> remarks = findings.stream()
                .map(finding -> new Evidence.Remark(
                        finding.line(), StringUtils.abbreviate(finding.code(), LONGEST_QUOTE), finding.sentence()))
                .distinct()
                .limit(MOST_LINES_MARKED)
                .toList();
        return new Outcome(
                Verdict.WRONG_ANSWER,
                new Credit(rules.size() - broken, rules.size()),
                Failure.of("Your code", "breaks " + broken + " of the " + rules.size() + " rules of style", "")
                        .showing(new Evidence.Remarks(remarks)));
    }
}
