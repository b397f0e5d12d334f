package gradekit.cli.grading;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.result.Findings;
import gradekit.cli.result.Grade;
import gradekit.cli.result.Student;
import gradekit.cli.result.Work;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.score.Scorer;
import gradekit.cli.worker.Desk;
import gradekit.cli.worker.Pool;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.protocol.Check;
import gradekit.harness.protocol.Exercise;
import gradekit.harness.protocol.Job;
import gradekit.harness.protocol.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Grades one student's work. */
public final class Grader {

    private final Rubric rubric;
    private final List<Check> checks;
    private final Scorer scorer;
    private final Job.Setup setup;
    private final boolean isolate;

    public Grader(Rubric rubric, List<Check> checks, boolean coverage, boolean isolate) {
        this.rubric = rubric;
        this.checks = checks;
        this.scorer = new Scorer(rubric, checks);
        this.setup = new Job.Setup(rubric.javaLevel(), rubric.classNames(), rubric.allow(), coverage);
        // What a widened allow-list lets through might change the JVM for the next student.
        this.isolate = isolate || !rubric.allow().isEmpty();
    }

    public Grade grade(Desk desk, Student student, Work work) {
        return grade(desk, student, work, Map.of());
    }

    /** Grades with these class files in place of the compiled ones. It is for mutants of the solution. */
    public Grade grade(Desk desk, Student student, Work work, Map<String, byte[]> classes) {
        Map<String, Findings> findings = new HashMap<>();
        for (Rubric.Part part : work.sources().isEmpty() ? List.<Rubric.Part>of() : rubric.parts()) {
            Job.Code code = new Job.Code(work.sources(), classes);
            findings.put(
                    part.id(),
                    desk.examine(new Job(setup, part.exercise(), code, Job.Task.of(checksOf(part)), List.of())));
        }
        if (isolate) {
            desk.retire();
        }
        return scorer.grade(student, work, findings);
    }

    /** Runs an exercise's {@code main}, and returns all that the screen shows. */
    public String play(Desk desk, Exercise exercise, List<Source> sources, List<String> typed) {
        Evidence.Transcript transcript = desk.examine(
                        new Job(setup, exercise, Job.Code.of(sources), new Job.Task(List.of(), typed), List.of()))
                .transcript();
        return transcript == null
                ? ""
                : transcript.turns().stream()
                        .map(turn -> turn.text() + (turn.typed() ? "\n" : ""))
                        .collect(joining());
    }

    public Rubric rubric() {
        return rubric;
    }

    /** Says which guards are on. */
    public String guards(Pool pool) {
        String allowList = rubric.allow().contains("*") ? "off" : rubric.allow().isEmpty() ? "on" : "widened";
        return "Guards: allow-list " + allowList + ", watchdog on" + (isolate ? " (a JVM for each student)" : "")
                + ", bubblewrap " + pool.sandboxState() + ".";
    }

    private List<String> checksOf(Rubric.Part part) {
        Set<String> ids = part.criteria().stream().map(Rubric.Criterion::id).collect(toSet());
        return checks.stream()
                .filter(check -> ids.contains(check.criterion()))
                .map(Check::id)
                .toList();
    }
}
