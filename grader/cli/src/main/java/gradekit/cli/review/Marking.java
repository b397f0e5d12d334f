package gradekit.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.Staff;
import gradekit.cli.score.Adjustment;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.Student;
import gradekit.harness.compile.Source;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/** One student's grade and decisions, as they are now. */
record Marking(ClassRun run, Staff staff, ClassRun.Graded graded) {
    static Marking of(ClassRun run, Staff staff, String id) {
        return new Marking(run, staff, run.grade(staff.workOf(id), staff));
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
        return graded.submission();
    }

    List<Adjustment> decisions() {
        return staff.decisionsFor(id());
    }

    /** Returns a text that changes when the code or a decision does. A form carries it, so that a stale one is noticed. */
    String version() {
        return submission() + "-"
                + Fingerprint.of(decisions().stream()
                        .map(Adjustment::identity)
                        .sorted()
                        .collect(joining())
                        .getBytes(UTF_8));
    }

    BigDecimal maxOf(String criterion) {
        return run.rubric().pointsOf(criterion).orElse(grade().max());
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

    boolean isStale(Adjustment row) {
        boolean otherMax = row.what() instanceof Adjustment.Score
                && !Set.of("", Points.text(maxOf(row.criterion())))
                        .contains(row.basis().max());
        return otherMax
                || !(row.isAboutTheStudent()
                        || row.basis().submission().isEmpty()
                        || row.basis().submission().equals(submission()));
    }

    DecisionRow rowOf(Adjustment decision) {
        return staff.tables().stream()
                .flatMap(table -> table.rows().stream()
                        .filter(row -> row.toString().equals(decision.place()))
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
