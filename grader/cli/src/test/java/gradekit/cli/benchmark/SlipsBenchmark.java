package gradekit.cli.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gradekit.cli.benchmark.UnseenExercises.Faulty;
import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Grader;
import gradekit.cli.score.ExerciseFindings;
import gradekit.cli.score.Grade;
import gradekit.cli.score.SlipCost;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.workers.Sandbox;
import gradekit.cli.workers.WorkerPool;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.Source;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.slips.SearchGoal;
import gradekit.harness.slips.Slip;
import gradekit.harness.worker.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How often a slip is found and true on the unseen exercises, and what a search in vain costs. It asserts no time. */
class SlipsBenchmark {
    /**
     * How one program fared.
     *
     * @param isTrue whether it got a slip, and the edited program passes the tests that the search never ran
     * @param gain what its slips won after their cost, as a share of the exercise
     * @param loss the share that it loses as it was handed in
     */
    private record Result(
            Faulty program,
            List<Slip> slips,
            boolean isTrue,
            double gain,
            double loss,
            double plainSeconds,
            double searchSeconds) {
        boolean has(Slip.Kind kind) {
            return slips.stream().anyMatch(slip -> slip.kind() == kind);
        }
    }

    // Most single slips lose less than the usual 20%, and so need no edit. At 1%, the search has to find them all.
    @ParameterizedTest
    @ValueSource(ints = {20, 1})
    void slipsOnUnseenExercises(int logicPercent, @TempDir Path temp) throws IOException {
        assumeTrue(Integer.getInteger("slips.logic", logicPercent) == logicPercent);
        System.out.println("A logic slip costs " + logicPercent + "%");
        try (Marker graded = new Marker(UnseenExercises.graded(temp.resolve("graded"), logicPercent));
                Marker heldOut = new Marker(UnseenExercises.heldOut(temp.resolve("held-out")))) {
            List<Result> results = new ArrayList<>();
            for (Faulty program : UnseenExercises.faultyPrograms()) {
                if (program.name().matches(System.getProperty("slips.only", ".*"))) {
                    results.add(measure(program, graded, heldOut));
                    print(results.get(results.size() - 1));
                }
            }
            summarize(results, logicPercent / 100.0);
            if (logicPercent == 1 && !Boolean.getBoolean("slips.quick")) {
                weighRules(results, graded, heldOut);
            }
        }
    }

    // Turning a rule off can change only the programs that it has won, so only those are graded again.
    private static void weighRules(List<Result> results, Marker graded, Marker heldOut) throws IOException {
        Map<String, List<Result>> winners = new TreeMap<>();
        results.forEach(
                result -> result.slips.forEach(slip -> winners.computeIfAbsent(slip.title(), title -> new ArrayList<>())
                        .add(result)));
        for (Map.Entry<String, List<Result>> rule : winners.entrySet()) {
            graded.ruleOff = rule.getKey();
            long right = rule.getValue().stream().filter(Result::isTrue).count();
            int missed = 0;
            for (Result result : rule.getValue()) {
                missed += result.isTrue && !measure(result.program, graded, heldOut).isTrue ? 1 : 0;
            }
            System.out.printf(
                    "%-60s true %2d, false %2d, lost without it %2d%n",
                    rule.getKey(), right, rule.getValue().size() - right, missed);
        }
    }

    private static Result measure(Faulty program, Marker graded, Marker heldOut) throws IOException {
        Grader grader = graded.graderOf(program.exercise());
        // The first run warms the worker, which may be new, so that the plain grading is not made to look slow.
        graded.grade(grader.withoutSlips(), program.sources());
        long start = System.nanoTime();
        Grade plain = graded.grade(grader.withoutSlips(), program.sources());
        double plainSeconds = (System.nanoTime() - start) / 1e9;
        start = System.nanoTime();
        Grade grade = graded.grade(grader, program.sources());
        double searchSeconds = (System.nanoTime() - start) / 1e9 - plainSeconds;

        List<Slip> slips = grade.slips().stream().map(SlipCost::slip).toList();
        boolean isTrue = false;
        if (!slips.isEmpty()) {
            Grade other = heldOut.grade(heldOut.graderOf(program.exercise()), edited(program, slips));
            isTrue = other.earned().compareTo(other.max()) == 0;
        }
        double gain = grade.soFar().subtract(plain.soFar()).doubleValue()
                / grade.max().doubleValue();
        assertThat(gain).as(program.name()).isNotNegative();
        double loss = 1 - plain.soFar().doubleValue() / grade.max().doubleValue();
        return new Result(program, slips, isTrue, gain, loss, plainSeconds, searchSeconds);
    }

    // It is put together from what the report shows, so a line that is edited in secret makes the slip false.
    private static List<Source> edited(Faulty program, List<Slip> slips) {
        Source source = program.sources().get(0);
        String[] lines = source.text().split("\n", -1);
        slips.stream()
                .flatMap(slip -> slip.changes().stream())
                .filter(change -> change.after() != null)
                .forEach(change -> lines[change.line().number() - 1] = change.after());
        return List.of(new Source(source.path(), String.join("\n", lines)));
    }

    private static void print(Result result) {
        System.out.printf(
                "%-50s %-4s %-5s loss %3.0f%%  gain %3.0f%%  plain %4.0f ms  search %5.0f ms%n",
                result.program.name(),
                result.program.isSlip() ? "slip" : "",
                result.slips.isEmpty() ? "" : result.isTrue,
                100 * result.loss,
                100 * result.gain,
                1000 * result.plainSeconds,
                1000 * result.searchSeconds);
        result.slips.forEach(slip -> System.out.println("    " + slip.title() + ": "
                + slip.changes().stream().map(Slip.Change::after).toList()));
    }

    private static void summarize(List<Result> results, double cost) {
        Predicate<Result> searched = result -> result.loss > cost + 0.0001;
        share("Logic slips that are true", results, result -> result.has(Slip.Kind.LOGIC), Result::isTrue);
        share("Slips in the output that are true", results, result -> result.has(Slip.Kind.NAME), Result::isTrue);
        share("Single slips that get a true edit", results, result -> result.program.isSlip(), Result::isTrue);
        share(
                "The same, of those that lose more than a slip costs",
                results,
                searched.and(result -> result.program.isSlip()),
                Result::isTrue);
        share(
                "Misunderstandings that gain over a tenth",
                results,
                result -> !result.program.isSlip(),
                result -> result.gain > 0.1001);
        double[] ratios = results.stream()
                .filter(searched.and(result -> result.slips.isEmpty()))
                .mapToDouble(result -> result.searchSeconds / result.plainSeconds)
                .sorted()
                .toArray();
        if (ratios.length > 0) {
            System.out.printf(
                    "A search in vain, in plain gradings: median %.1f, ninth decile %.1f, of %d%n",
                    ratios[ratios.length / 2], ratios[ratios.length * 9 / 10], ratios.length);
        }
    }

    private static void share(String what, List<Result> results, Predicate<Result> among, Predicate<Result> counts) {
        System.out.printf(
                "%s: %d of %d%n",
                what,
                results.stream().filter(among.and(counts)).count(),
                results.stream().filter(among).count());
    }

    /** One worker, for one half of the tests. */
    private static final class Marker implements AutoCloseable, Workers.Slot {
        private final Rubric rubric;
        private final WorkerPool pool;
        private final CountedChecks checks;
        private String ruleOff = "";

        Marker(Assignment assignment) throws IOException {
            rubric = Rubric.read(assignment.rubric());
            pool = new WorkerPool(assignment.workerFiles(), Sandbox.Mode.AUTO, 1);
            checks = CountedChecks.find(assignment, pool, 1, rubric, rubric);
        }

        Grader graderOf(String exercise) {
            return new Grader(rubric, rubric.only(List.of(exercise)), checks, true, false);
        }

        Grade grade(Grader grader, List<Source> sources) {
            return grader.grade(this, new Student("ann", ""), SubmittedFiles.of(sources));
        }

        @Override
        public ExerciseFindings run(Job job) {
            if (job.task() instanceof Job.Search search) {
                SearchGoal goal = search.goal();
                SearchGoal without = new SearchGoal(goal.policy(), goal.points(), goal.criteria(), ruleOff);
                return pool.first().run(job.again(new Job.Search(without), job.kills()));
            }
            return pool.first().run(job);
        }

        @Override
        public void retire() {
            pool.first().retire();
        }

        @Override
        public void close() {
            pool.close();
        }
    }
}
