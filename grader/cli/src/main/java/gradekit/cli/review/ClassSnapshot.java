package gradekit.cli.review;

import static java.util.stream.Collectors.joining;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.DecisionRow;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.StaffDecisions;
import gradekit.cli.score.AppliedDecisions;
import gradekit.cli.score.Decision;
import gradekit.cli.score.DecisionBasis;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A class and its decisions, as they are during one request. */
record ClassSnapshot(ClassRun run, StaffDecisions staff) {
    private static final int LONGEST_FILE_NAME = 60;

    Path out() {
        return run.request().out();
    }

    /** Returns the rows that hold these decisions. */
    List<SavedRow> rowsOf(List<Decision> decisions) {
        return decisions.stream()
                .map(Decision::entry)
                .distinct()
                .map(this::rowAt)
                .toList();
    }

    /** Returns the file that a grader's new rows go into. */
    String fileOf(String grader) throws IOException {
        Path folder = OutputPaths.entriesFor(out(), OutputPaths.ADJUSTMENTS).stream()
                .filter(Files::isDirectory)
                .findFirst()
                .orElse(out().resolve(OutputPaths.ADJUSTMENTS));
        String name = StringUtils.left(NameNormalizer.forFileName(grader), LONGEST_FILE_NAME) + ".csv";
        Path file = OutputPaths.entries(folder).stream()
                .filter(entry -> name.equalsIgnoreCase(String.valueOf(entry.getFileName())))
                .findFirst()
                .orElse(folder.resolve(name));
        return out().relativize(file).toString();
    }

    /** Returns the cells that keep a row tied to the same work when it is reworded, which changes its identity. */
    Map<String, String> basisOf(SavedRow row) {
        DecisionBasis basis = staff.basisOf(row.first());
        return Map.of("submission", basis.submission(), "max", row.first().isAboutPoints() ? basis.max() : "");
    }

    /** Returns the criteria that have points, and then the total. */
    List<String> scored() {
        Stream<String> criteria = run.rubric().criteria().stream()
                .filter(criterion -> criterion.points().signum() > 0)
                .map(Rubric.Criterion::id);
        return Stream.concat(criteria, Stream.of(AppliedDecisions.TOTAL)).toList();
    }

    boolean isManual(String topic) {
        return run.rubric().criteria().stream()
                .anyMatch(criterion -> criterion.manual() && criterion.id().equals(topic));
    }

    private SavedRow rowAt(Decision.Entry entry) {
        CsvTable table = staff.tables().stream()
                .filter(known -> known.file().toString().equals(entry.place().file()))
                .findFirst()
                .orElseThrow();
        CsvTable.Row row = table.rows().stream()
                .filter(known -> known.line() == entry.place().row())
                .findFirst()
                .orElseThrow();
        List<Decision> decisions = staff.decisionsFor(entry.student()).stream()
                .filter(decision -> decision.entry().equals(entry))
                .toList();
        SourceLine at = entry.line();
        String text = decisions.stream()
                        .map(decision -> SavedRow.describe(decision, run.rubric()))
                        .collect(joining("; "))
                + (at == null ? "" : " at line " + at.number())
                + (entry.reason().isEmpty() ? "" : " \u201c" + entry.reason() + "\u201d");
        return new SavedRow(DecisionRow.of(out(), table, row), decisions, text);
    }
}
