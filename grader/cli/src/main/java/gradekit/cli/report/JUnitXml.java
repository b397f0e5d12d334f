package gradekit.cli.report;

import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.SlipCost;
import gradekit.cli.score.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** A JUnit XML report with a test case for each criterion. GitLab shows only a case's body, so the points go there. */
public final class JUnitXml {

    private final Map<String, List<Case>> students = new ConcurrentSkipListMap<>();

    /** One test case, whose body goes into the named element, such as {@code failure}. */
    public record Case(String name, String element, String body) {
        public Case {
            // GitLab would take this for a file to attach.
            body = body.replace("[[ATTACHMENT", "[ [ATTACHMENT");
        }
    }

    public void add(StudentReport report) {
        add(report, true);
    }

    /** Adds the report of a self-check, whose points mean nothing. */
    public void addWithoutPoints(StudentReport report) {
        add(report, false);
    }

    public String text() {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + Pages.render("junit.jte", students);
    }

    private void add(StudentReport report, boolean withPoints) {
        List<Case> cases = new ArrayList<>();
        for (SlipCost slip : report.grade().slips()) {
            String name = "slip in " + slip.exercise() + ": " + slip.slip().heading();
            cases.add(new Case(
                    name,
                    "failure",
                    (withPoints ? SlipText.cost(slip) + "\n\n" : "") + TextReport.render(report, slip)));
        }
        report.grade().criteria().forEach(criterion -> cases.add(caseOf(report, criterion, withPoints)));
        students.put(report.grade().student().id(), cases);
    }

    private static Case caseOf(StudentReport report, CriterionScore criterion, boolean withPoints) {
        String name = criterion.id() + ": " + criterion.title();
        String body =
                ((withPoints ? report.points(criterion) + "\n\n" : "") + TextReport.render(report, criterion)).strip();
        if (report.grade().status() == Status.MISSING) {
            return new Case(name, "failure", "Nothing was handed in.");
        }
        String waiting =
                report.isOpen(criterion) ? "Awaiting staff. " + report.grade().refusal() : "Staff have set the total.";
        return switch (criterion.status()) {
            case PASSED -> new Case(name, "system-out", body);
            case REVIEW ->
                withPoints ? new Case(name, "skipped", waiting + "\n" + body) : new Case(name, "failure", body);
            case NOT_GRADED -> new Case(name, "error", body);
            case PARTLY, FAILED, TO_DO -> new Case(name, "failure", body);
        };
    }
}
