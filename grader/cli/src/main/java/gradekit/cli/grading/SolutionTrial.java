package gradekit.cli.grading;

import static java.util.stream.Collectors.toMap;

import gradekit.cli.score.ExerciseFindings;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Limits;
import gradekit.harness.worker.Calibration;
import gradekit.harness.worker.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Tries an exercise's tests on the solution before they grade anyone. That shows which of them JUnit skips, which belong
 * together, and how much work each of them takes.
 *
 * @param skipped the checks and cases that do not count
 * @param failing the plain tests that the solution does not pass, each with the reason
 * @param rubricLines what the rubric lacks, if the solution was refused something
 */
record SolutionTrial(Set<String> skipped, Calibration calibration, List<String> failing, List<String> rubricLines) {

    /** Runs the checks on the solution, without the given cases. */
    interface Runner {
        ExerciseFindings run(Set<String> skipped, Calibration calibration);
    }

    static SolutionTrial of(Exercise exercise, List<Check> checks, Runner runner) {
        List<Check> plain = checks.stream().filter(Check::plain).toList();
        // An exercise that goes by time first has said exactly what a call may use.
        Map<String, Limits> ample = plain.stream()
                .filter(check -> !exercise.timeFirst())
                .collect(toMap(Check::id, check -> exercise.limitsOr(Limits.FOR_THE_SOLUTION)));
        SortedSet<String> regrouped = new TreeSet<>();
        ExerciseFindings findings = runner.run(Set.of(), new Calibration(regrouped, ample));

        SortedSet<String> doubted = failingClasses(plain, findings, Set.of(Verdict.WRONG_ANSWER, Verdict.THREW));
        if (!doubted.isEmpty()) {
            regrouped = new TreeSet<>(doubted);
            regrouped.removeAll(failingClasses(
                    plain, runner.run(Set.of(), new Calibration(doubted, ample)), Set.of(Verdict.values())));
            findings = regrouped.isEmpty() ? findings : runner.run(Set.of(), new Calibration(regrouped, ample));
        }
        Set<String> skipped = new TreeSet<>(findings.skipped());
        if (!skipped.isEmpty()) {
            findings = runner.run(skipped, new Calibration(regrouped, ample));
        }

        Map<String, Limits> limits = new TreeMap<>();
        findings.demands()
                .usage()
                .forEach((check, used) -> used.forStudents()
                        .filter(generous -> ample.containsKey(check))
                        .ifPresent(generous -> limits.put(check, exercise.limitsOr(generous))));
        List<String> failing = new ArrayList<>();
        boolean refused = false;
        for (Check check : plain) {
            Outcome outcome = findings.outcomes().get(check.id());
            if (outcome != null && outcome.failure() != null && !skipped.contains(check.id())) {
                failing.add(check.id() + ": " + outcome.failure().sentence() + adviceOn(exercise, outcome));
                refused |= outcome.verdict() == Verdict.FORBIDDEN_CALL;
            }
        }
        return new SolutionTrial(
                skipped,
                new Calibration(regrouped, limits),
                failing,
                refused
                        ? runner.run(skipped, new Calibration(regrouped, ample, true))
                                .demands()
                                .rubricLines()
                        : List.of());
    }

    private static SortedSet<String> failingClasses(
            List<Check> checks, ExerciseFindings findings, Set<Verdict> verdicts) {
        SortedSet<String> classes = new TreeSet<>();
        for (Check check : checks) {
            Outcome outcome = findings.outcomes().get(check.id());
            if (outcome != null
                    && outcome.failure() != null
                    && verdicts.contains(outcome.verdict())
                    && !findings.skipped().contains(check.id())) {
                classes.add(check.testClass());
            }
        }
        return classes;
    }

    private static String adviceOn(Exercise exercise, Outcome outcome) {
        boolean stated = exercise.statedSteps() != null || exercise.statedSeconds() != null;
        return outcome.verdict() == Verdict.OVER_LIMIT && stated
                ? " If it only needs longer, raise or remove the steps and seconds of " + exercise.id()
                        + " in the rubric."
                : "";
    }
}
