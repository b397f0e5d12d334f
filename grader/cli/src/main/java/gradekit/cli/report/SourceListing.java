package gradekit.cli.report;

import static java.util.stream.Collectors.toMap;

import gradekit.cli.score.AppliedDecisions;
import gradekit.cli.score.Grade;
import gradekit.cli.score.GradedFile;
import gradekit.cli.score.SlipCost;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The student's own lines, as a report quotes and marks them. */
public record SourceListing(Grade grade, List<CriterionSection> sections) {
    private static final int LONGEST_QUOTE = 160;
    private static final int MOST_LINES = 5000;

    /** Returns what to write beside each line of a file that a slip or a failure points at. */
    public Map<Integer, String> marks(GradedFile file) {
        Map<SourceLine, String> marks = new HashMap<>();
        for (SlipCost slip : grade.slips()) {
            slip.slip()
                    .changes()
                    .forEach(change ->
                            marks.putIfAbsent(change.line(), slip.slip().heading()));
        }
        sections.forEach(section -> section.failures().forEach(failure -> mark(failure, marks)));
        marks.keySet().removeIf(line -> !line.file().equals(file.path()));
        return marks.entrySet().stream().collect(toMap(mark -> mark.getKey().number(), Map.Entry::getValue));
    }

    private static void mark(Failure failure, Map<SourceLine, String> marks) {
        for (Evidence evidence : failure.evidence()) {
            if (evidence instanceof Evidence.Remarks marked) {
                for (Evidence.Remark remark : marked.remarks()) {
                    marks.merge(remark.line(), remark.text(), (one, other) -> one + " " + other);
                }
            }
        }
        if (failure.line() != null) {
            marks.putIfAbsent(failure.line(), failure.call() + " " + failure.actual());
        }
    }

    /** Returns the numbers of the lines to show. Long runs of blank lines and the end of a huge file are left out. */
    public List<Integer> linesWorthShowing(GradedFile file) {
        List<String> lines = file.text().lines().toList();
        TreeSet<Integer> shown = new TreeSet<>();
        int blanksInARow = 0;
        for (int number = 1; number <= lines.size() && shown.size() < MOST_LINES; number++) {
            blanksInARow = lines.get(number - 1).isBlank() ? blanksInARow + 1 : 0;
            if (blanksInARow <= 2) {
                shown.add(number);
            }
        }
        shown.addAll(marks(file).keySet());
        commentsIn(file).forEach(comment -> shown.add(comment.line().number()));
        return List.copyOf(shown.headSet(lines.size(), true));
    }

    /** Returns what staff have written at a line. */
    public List<String> comments(GradedFile file, int line) {
        return commentsIn(file)
                .filter(comment -> comment.line().number() == line)
                .map(AppliedDecisions.Comment::text)
                .toList();
    }

    public boolean hasComments(GradedFile file) {
        return commentsIn(file).findAny().isPresent();
    }

    private Stream<AppliedDecisions.Comment> commentsIn(GradedFile file) {
        return grade.decisions().comments().stream()
                .filter(comment -> comment.line().file().equals(file.path()));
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
