package gradekit.cli.report;

import gradekit.cli.score.AppliedDecisions;
import gradekit.cli.score.Grade;
import gradekit.cli.score.GradedFile;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.SourceLine;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The student's own lines, as a report quotes and marks them. */
public record SourceListing(Grade grade, List<CriterionSection> sections) {
    private static final int LONGEST_QUOTE = 160;
    private static final int MOST_LINES = 5000;

    /** Returns what to write beside each line of a file that a slip or a failure points at. */
    public Map<Integer, String> marks(GradedFile file) {
        Map<Integer, String> marks = new HashMap<>();
        grade.slips()
                .forEach(slip -> slip.slip().changes().stream()
                        .filter(it -> it.line().file().equals(file.path()))
                        .forEach(it -> marks.putIfAbsent(
                                it.line().number(), slip.slip().heading())));
        sections.stream().flatMap(section -> section.failures().stream()).forEach(failure -> {
            for (Evidence evidence : failure.evidence()) {
                if (evidence instanceof Evidence.Remarks marked) {
                    marked.remarks().stream()
                            .filter(remark -> remark.line().file().equals(file.path()))
                            .forEach(remark -> marks.merge(
                                    remark.line().number(), remark.text(), (one, other) -> one + " " + other));
                }
            }
            SourceLine line = failure.line();
            if (line != null && line.file().equals(file.path())) {
                marks.putIfAbsent(line.number(), failure.call() + " " + failure.actual());
            }
        });
        return marks;
    }

    /** Returns the numbers of the lines to show: of many blank ones in a row the first two, and of a huge file the start. */
    public List<Integer> linesWorthShowing(GradedFile file) {
        List<String> lines = file.text().lines().toList();
        Set<Integer> marked = new HashSet<>(marks(file).keySet());
        grade.decisions().comments().stream()
                .filter(it -> it.line().file().equals(file.path()))
                .forEach(it -> marked.add(it.line().number()));
        IntStream filled = IntStream.rangeClosed(1, lines.size())
                .filter(n -> n < 3
                        || !(lines.get(n - 1).isBlank()
                                && lines.get(n - 2).isBlank()
                                && lines.get(n - 3).isBlank()))
                .limit(MOST_LINES);
        return Stream.concat(filled.boxed(), marked.stream().filter(n -> n <= lines.size()))
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns what staff have written at a line. */
    public List<String> comments(GradedFile file, int line) {
        return grade.decisions().comments().stream()
                .filter(it -> it.line().equals(new SourceLine(file.path(), line)))
                .map(AppliedDecisions.Comment::text)
                .toList();
    }

    public boolean hasComments(GradedFile file) {
        return grade.decisions().comments().stream()
                .anyMatch(it -> it.line().file().equals(file.path()));
    }

    public String anchor(String path, int line) {
        return "file" + Integer.toHexString(path.hashCode()) + "-line" + line;
    }

    public String code(SourceLine line) {
        return grade.files().stream()
                .filter(file -> file.path().equals(line.file()))
                .flatMap(file -> file.text().lines().skip(line.number() - 1L))
                .findFirst()
                .map(code -> StringUtils.abbreviate(code.strip(), LONGEST_QUOTE))
                .orElse("");
    }
}
