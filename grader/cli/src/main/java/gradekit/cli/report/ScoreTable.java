package gradekit.cli.report;

import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The table of a report, for text and HTML alike. Its rows add up to the score in the headline.
 *
 * @param closing what has changed the sum of the criteria, and then the total
 */
public record ScoreTable(List<Part> exercises, List<Row> closing) {

    public record Part(String title, String points, List<Row> rows) {}

    /**
     * One line of the table.
     *
     * @param status a word such as PASSED; empty if it is no criterion's
     * @param link the id of the criterion under which its failure is told; empty if there is none
     */
    public record Row(String status, String title, String points, String link) {}

    static ScoreTable of(StudentReport report) {
        Grade grade = report.grade();
        Map<String, List<Row>> rows = new LinkedHashMap<>();
        for (CriterionScore criterion : grade.criteria()) {
            String link = report.section(criterion)
                    .map(section -> section.hasOwnCause() ? criterion.id() : section.sameAs())
                    .orElse("");
            rows.computeIfAbsent(criterion.exercise(), unused -> new ArrayList<>())
                    .add(new Row(report.statusOf(criterion), criterion.title(), report.points(criterion), link));
        }
        List<Part> exercises = new ArrayList<>();
        rows.forEach((exercise, own) -> exercises.add(new Part(exercise, report.subtotal(exercise), own)));

        BigDecimal late = grade.decisions().lateCost();
        List<Row> closing = new ArrayList<>();
        addChange(closing, "Slips", grade.afterSlips().subtract(grade.earned()));
        addChange(closing, "Handed in late", late.negate());
        addChange(
                closing,
                "Changed by staff",
                grade.soFar().subtract(grade.afterSlips()).add(late));
        String total = grade.status() == Status.GRADED ? "Total" : "Total so far";
        closing.add(new Row("", total, Points.outOf(grade.soFar(), grade.max()), ""));
        return new ScoreTable(exercises, closing);
    }

    private static void addChange(List<Row> rows, String title, BigDecimal points) {
        if (points.signum() != 0) {
            rows.add(new Row("", title, (points.signum() > 0 ? "+" : "") + Points.text(points), ""));
        }
    }
}
