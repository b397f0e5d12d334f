package gradekit.cli.grading;

import static java.util.stream.Collectors.joining;

import gradekit.cli.score.Findings;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Scorer;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.Source;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Job;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;

/** Runs the suite on one student's files, and scores the outcomes. */
public final class Grader {
    private final Rubric rubric;
    private final CountedChecks checks;
    private final Scorer scorer;
    private final Job.Setup setup;
    private final boolean isolate;
    private final Set<String> warnings = new ConcurrentSkipListSet<>();

    /** Grades the exercises in use. The whole rubric says which other classes are no answer to them. */
    public Grader(Rubric whole, Rubric inUse, CountedChecks checks, boolean coverage, boolean isolate) {
        this.rubric = inUse;
        this.checks = checks;
        this.scorer = new Scorer(inUse, checks.checks());
        this.setup = new Job.Setup(whole.javaLevel(), whole.classNames(), whole.allow(), coverage, checks.skipped());
        // What a widened allow-list lets through might change the JVM for the next student.
        this.isolate = isolate || !whole.allow().isEmpty();
    }

    public Grade grade(Workers.Slot slot, Student student, SubmittedFiles files) {
        return grade(slot, student, files, Map.of());
    }

    /** Grades with these class files in place of the compiled ones. It is for mutants of the solution. */
    public Grade grade(Workers.Slot slot, Student student, SubmittedFiles files, Map<String, byte[]> classes) {
        Map<String, Findings> findings = new HashMap<>();
        for (Exercise exercise : files.sources().isEmpty() ? List.<Exercise>of() : rubric.exercises()) {
            Job.Task task = Job.Task.of(checks.idsOf(rubric.criteriaOf(exercise)));
            Findings found =
                    slot.run(new Job(setup, exercise, new Job.Code(files.sources(), classes), task, List.of()));
            warnings.addAll(found.warnings());
            findings.put(exercise.id(), found);
        }
        if (isolate) {
            slot.retire();
        }
        return scorer.grade(student, files, findings);
    }

    /** Runs an exercise's {@code main}, and returns all that the screen shows. */
    public String play(Workers.Slot slot, Exercise exercise, List<Source> sources, List<String> typed) {
        Job job = new Job(setup, exercise, Job.Code.of(sources), new Job.Task(List.of(), typed), List.of());
        return Stream.ofNullable(slot.run(job).transcript())
                .flatMap(transcript -> transcript.turns().stream())
                .map(turn -> turn.text() + (turn.typed() ? "\n" : ""))
                .collect(joining());
    }

    public Rubric rubric() {
        return rubric;
    }

    /** Returns the first few faults of the suite that cost no student anything. */
    public List<String> warnings() {
        return warnings.stream().limit(5).toList();
    }

    /** Says which guards are on. */
    public String guards(Workers workers) {
        String allowList = rubric.allow().contains("*") ? "off" : rubric.allow().isEmpty() ? "on" : "widened";
        return "Guards: allow-list " + allowList + ", watchdog on" + (isolate ? " (a JVM for each student)" : "")
                + ", bubblewrap " + workers.sandboxState() + ".";
    }
}
