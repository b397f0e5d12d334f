package gradekit.cli.report;

import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Status;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/** A JUnit XML report with a test case for each criterion. GitLab shows only a case's body, so the points go there. */
public final class JUnitXml {

    private final Map<String, List<Case>> students = new ConcurrentSkipListMap<>();

    /** The element is the one that holds the body, such as {@code failure}. */
    public record Case(String name, String element, String body) {
        public Case {
            // GitLab would take this for a file to attach.
            body = body.replace("[[ATTACHMENT", "[ [ATTACHMENT");
        }
    }

    public void add(Grade grade) {
        Stream<Case> slips = grade.slips().stream()
                .map(it -> new Case(
                        "slip in " + it.exercise() + ": " + it.slip().heading(),
                        "failure",
                        SlipText.cost(it) + "\n\n" + TextReport.of(grade, it)));
        students.put(
                grade.student().id(),
                Stream.concat(slips, grade.criteria().stream().map(it -> of(grade, it)))
                        .toList());
    }

    /** For a self-check, whose points mean nothing. */
    public void addWithoutPoints(Grade grade) {
        add(grade);
        students.computeIfPresent(
                grade.student().id(),
                (id, cases) -> cases.stream()
                        .map(it -> new Case(
                                it.name,
                                it.element.equals("skipped") ? "failure" : it.element,
                                it.body.replaceFirst("(?s)^(Awaiting staff[^\n]*\n)?[^\n]*\\s*", "")))
                        .toList());
    }

    public String text() {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + Pages.render("junit.jte", students);
    }

    private static Case of(Grade grade, CriterionScore criterion) {
        String name = criterion.id() + ": " + criterion.title();
        String body = (Pages.points(criterion) + "\n\n" + TextReport.of(grade, criterion)).strip();
        if (grade.status() == Status.MISSING) {
            return new Case(name, "failure", "Nothing was handed in.");
        }
        return switch (criterion.standing()) {
            case PASSED -> new Case(name, "system-out", body);
            case REVIEW -> new Case(name, "skipped", "Awaiting staff. " + grade.refusal() + "\n" + body);
            case NOT_GRADED -> new Case(name, "error", body);
            case PARTLY, FAILED, TO_DO -> new Case(name, "failure", body);
        };
    }
}
