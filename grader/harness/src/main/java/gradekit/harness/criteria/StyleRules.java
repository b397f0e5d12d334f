package gradekit.harness.criteria;

import static java.util.Comparator.comparing;

import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.SourceLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.sourceforge.pmd.PMDConfiguration;
import net.sourceforge.pmd.PmdAnalysis;
import net.sourceforge.pmd.lang.document.FileId;
import net.sourceforge.pmd.lang.rule.RuleSet;
import net.sourceforge.pmd.lang.rule.RuleSetLoadException;
import net.sourceforge.pmd.lang.rule.RuleSetLoader;
import net.sourceforge.pmd.reporting.Report;
import net.sourceforge.pmd.reporting.RuleViolation;
import net.sourceforge.pmd.reporting.ViolationSuppressor;
import net.sourceforge.pmd.util.log.PmdReporter;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Runs a PMD ruleset. No other class of a worker names PMD, so a rubric without {@code style} never loads it. */
final class StyleRules {
    // Reading a ruleset takes longer than checking a student.
    private static final Map<List<Object>, StyleRules> LOADED = new HashMap<>();

    // A ruleset may make exceptions. A student may not, with a comment or an annotation.
    private static final Set<ViolationSuppressor> OF_THE_RULESET =
            Set.of(ViolationSuppressor.XPATH_SUPPRESSOR, ViolationSuppressor.REGEX_SUPPRESSOR);

    private final RuleSet rules;
    private final List<String> inTheStarter = new ArrayList<>();

    /** A rule that is broken at a line, with the code of that line. */
    record Finding(String rule, String sentence, SourceLine line, String code) {
        /** Returns what stays the same when the line is moved, indented or given a comment. */
        String key() {
            return rule + " " + StringUtils.deleteWhitespace(StringUtils.substringBefore(code, "//"));
        }
    }

    private StyleRules(String ruleset, List<Source> starter, Runnable progress) {
        try {
            rules = new RuleSetLoader().loadFromString("ruleset.xml", ruleset);
        } catch (RuleSetLoadException e) {
            throw new BadInput("PMD cannot read the ruleset ("
                    + ExceptionUtils.getRootCause(e).getMessage() + "). Correct it.");
        }
        if (rules.size() == 0) {
            throw new BadInput("The ruleset has no rules. Add some.");
        }
        for (Source source : starter) {
            progress.run();
            findings(source, report(source)).forEach(finding -> inTheStarter.add(finding.key()));
        }
    }

    static StyleRules load(String ruleset, List<Source> starter, Runnable progress) {
        return LOADED.computeIfAbsent(List.of(ruleset, starter), unused -> new StyleRules(ruleset, starter, progress));
    }

    int size() {
        return rules.size();
    }

    /** Returns the findings in the order of their lines, without those that the starter has too. */
    List<Finding> findingsIn(List<Source> sources, Runnable progress) {
        List<Finding> findings = new ArrayList<>();
        for (Source source : sources) {
            progress.run();
            Report report = report(source);
            if (!report.getProcessingErrors().isEmpty()) {
                throw CheckFailure.cannotJudge("The check of style", "could not read " + source.path(), "");
            }
            findings(source, report)
                    .filter(finding -> !inTheStarter.contains(finding.key()))
                    .forEach(findings::add);
        }
        return findings;
    }

    private Report report(Source source) {
        PMDConfiguration settings = new PMDConfiguration();
        settings.setThreads(0);
        settings.setIgnoreIncrementalAnalysis(true);
        settings.setReporter(PmdReporter.quiet());
        try (PmdAnalysis analysis = PmdAnalysis.create(settings)) {
            analysis.addRuleSet(rules);
            analysis.files().addSourceFile(FileId.fromPathLikeString("Student.java"), source.text());
            return analysis.performAnalysisAndCollectReport();
        }
    }

    private static Stream<Finding> findings(Source source, Report report) {
        String[] lines = source.text().split("\n", -1);
        Stream<RuleViolation> hiddenByTheStudent = report.getSuppressedViolations().stream()
                .filter(suppressed -> !OF_THE_RULESET.contains(suppressed.getSuppressor()))
                .map(Report.SuppressedViolation::getRuleViolation);
        return Stream.concat(report.getViolations().stream(), hiddenByTheStudent)
                .sorted(comparing(RuleViolation::getBeginLine))
                .map(violation -> new Finding(
                        violation.getRule().getName(),
                        sentenceOf(violation),
                        new SourceLine(source.path(), violation.getBeginLine()),
                        lines[violation.getBeginLine() - 1].strip()));
    }

    // Some rules word each finding themselves, and ignore the message that a ruleset gives them.
    private static String sentenceOf(RuleViolation violation) {
        String message = violation.getRule().getMessage();
        return message == null || message.contains("{") ? violation.getDescription() : message;
    }
}
