package gradekit.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.CurrentSubmission;
import gradekit.cli.grading.Graded;
import gradekit.cli.grading.Staff;
import gradekit.cli.score.Basis;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Student;
import gradekit.harness.compile.Source;
import java.math.BigDecimal;
import java.util.List;

/** One student's grade and decisions, as they are now. */
record Marking(ClassRun run, Staff staff, CurrentSubmission work, Graded graded) {
    static Marking of(ClassRun run, Staff staff, String id) {
        CurrentSubmission work = new CurrentSubmission(run, staff, staff.workOf(id));
        return new Marking(run, staff, work, work.grade(run.workers().first()));
    }

    Grade grade() {
        return graded.grade();
    }

    Student student() {
        return grade().student();
    }

    String id() {
        return student().id();
    }

    String submission() {
        return graded.summary().submission();
    }

    List<Decision> decisions() {
        return staff.decisionsFor(id());
    }

    /** Returns a text that changes when the code or a decision does. A form carries it, so that a stale one is noticed. */
    String version() {
        return submission() + "-"
                + Fingerprint.of(decisions().stream()
                        .map(Decision::identity)
                        .sorted()
                        .collect(joining())
                        .getBytes(UTF_8));
    }

    BigDecimal maxOf(String criterion) {
        return run.maxOf(criterion);
    }

    /** Returns the points that a form starts with. Marking by hand starts from all of them. */
    BigDecimal pointsOf(String criterion) {
        return grade().criteria().stream()
                .filter(it -> it.id().equals(criterion))
                .map(it -> isUnmarked(criterion) ? it.max() : it.earned())
                .findFirst()
                .orElse(grade().soFar());
    }

    boolean isUnmarked(String criterion) {
        return grade().criteria().stream()
                .anyMatch(it -> it.id().equals(criterion)
                        && it.criterion().manual()
                        && it.undecided().signum() > 0);
    }

    boolean isStale(Decision row) {
        return graded.decisions().get(row) != Basis.Age.CURRENT;
    }

    DecisionRow rowOf(Decision decision) {
        return staff.tables().stream()
                .flatMap(table -> table.rows().stream()
                        .filter(row -> row.place().equals(decision.entry().place()))
                        .map(row -> DecisionRow.of(table, row)))
                .findFirst()
                .orElseThrow();
    }

    /** Returns all the student's sources, and an empty one for each exercise if there are none. */
    List<Source> sources() {
        List<Source> own = graded.files().sources();
        return own.isEmpty()
                ? run.rubric().exercises().stream()
                        .map(it -> new Source(it.className() + ".java", ""))
                        .toList()
                : own;
    }
}
