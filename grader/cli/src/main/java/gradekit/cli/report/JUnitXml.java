package gradekit.cli.report;

import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Status;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** A JUnit XML report with a test case for each criterion. GitLab shows only a case's body, so the points go there. */
public final class JUnitXml {

    private final Map<String, List<Case>> students = new ConcurrentSkipListMap<>();

    /** The element is the one that holds the body, such as {@code failure}. */
    public record Case(String name, String element, String body) {}

    public void add(Grade grade) {
        students.put(
                grade.student().id(),
                grade.criteria().stream().map(criterion -> of(grade, criterion)).toList());
    }

    public String text() {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + Pages.render("junit.jte", students);
    }

    private static Case of(Grade grade, CriterionScore criterion) {
        String name = criterion.id() + ": " + criterion.title();
        String body = (Pages.points(criterion) + "\n\n" + TextReport.of(grade, criterion))
                .strip()
                // GitLab would take this for a file to attach.
                .replace("[[ATTACHMENT", "[ [ATTACHMENT");
        if (grade.status() == Status.MISSING) {
            return new Case(name, "failure", "Nothing was handed in.");
        }
        return switch (criterion.standing()) {
            case PASSED -> new Case(name, "system-out", body);
            case REVIEW ->
                new Case(name, "skipped", "Awaiting staff. " + grade.refusal().replace("[[", "[ [") + "\n" + body);
            case NOT_GRADED -> new Case(name, "error", body);
            case PARTLY, FAILED, TO_DO -> new Case(name, "failure", body);
        };
    }
}
