package gradekit.harness.worker;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import gradekit.harness.compile.Source;
import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.criteria.SourceCheck;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Limits;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.run.FatalCall;
import gradekit.harness.run.WantedMember;
import gradekit.harness.slips.SearchGoal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** One exercise of one submission, and what to do with it. */
public record Job(Setup setup, Exercise exercise, Supplies supplies, Code code, Task task, List<FatalCall> kills) {

    /** Returns the same job for another worker. */
    public Job again(Task rest, List<FatalCall> known) {
        return new Job(setup, exercise, supplies, code, rest, List.copyOf(known));
    }

    /**
     * What the instructor adds to an exercise: its provided sources and its data files.
     *
     * @param signatures for a self-check or a check on the source, the members that the suite looks for
     * @param rubricChecks the checks that keys of the rubric ask for, by id
     */
    public record Supplies(
            List<Source> provided,
            Map<String, byte[]> files,
            List<WantedMember> signatures,
            Calibration calibration,
            Map<String, RubricCheck> rubricChecks) {
        public static final Supplies NONE = new Supplies(List.of(), Map.of(), List.of(), Calibration.NONE, Map.of());

        public Supplies with(Calibration other) {
            return new Supplies(provided, files, signatures, other, rubricChecks);
        }

        public Supplies with(List<WantedMember> members) {
            return new Supplies(provided, files, members, calibration, rubricChecks);
        }

        /** Leaves out the rubric's other checks, so that no job carries what it does not need. */
        public Supplies only(List<String> checks) {
            Map<String, RubricCheck> kept = new TreeMap<>(rubricChecks);
            kept.keySet().retainAll(checks);
            return with(kept);
        }

        public Supplies with(Map<String, RubricCheck> checks) {
            return new Supplies(provided, files, signatures, calibration, checks);
        }

        public boolean judgesTheSource(String check) {
            return rubricChecks.get(check) instanceof SourceCheck;
        }
    }

    /**
     * What is the same for a whole class.
     *
     * @param classNames the classes of all exercises, whether or not they are being graded
     * @param allow rules that widen the allow-list for all exercises
     * @param skipped the checks and cases that do not count, because JUnit skips them for the solution
     */
    public record Setup(
            int javaLevel, List<String> classNames, List<String> allow, boolean coverage, Set<String> skipped) {
        public static Setup of(Rubric whole) {
            return new Setup(whole.javaLevel(), whole.classNames(), whole.allow(), false, Set.of());
        }

        public Setup skipping(Set<String> ids) {
            return new Setup(javaLevel, classNames, allow, coverage, ids);
        }

        public Setup withJava(int level) {
            return new Setup(level, classNames, allow, coverage, skipped);
        }
    }

    /** Sources to compile. Class bytes, if any, replace what they compile to; only the kit's own mutants have them. */
    public record Code(List<Source> sources, Map<String, byte[]> classes) {

        public static Code of(List<Source> sources) {
            return new Code(sources, Map.of());
        }
    }

    /** What the worker is to do with the code. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "is")
    public sealed interface Task {
        /** Returns the ids of the checks that it runs. */
        List<String> checks();

        static Task of(List<String> checks) {
            return new RunChecks(checks, false);
        }
    }

    /** Runs these checks, and may say what they have asked of the program. */
    public record RunChecks(List<String> checks, boolean tellDemands) implements Task {}

    /** Types these lines into {@code main}, for a transcript: of the dialogue, or of the whole output alone. */
    public record Play(List<String> typed, boolean outputOnly) implements Task {
        @Override
        public List<String> checks() {
            return List.of();
        }
    }

    /** Looks for small edits that bring the code nearer to the goal. */
    public record Search(SearchGoal goal) implements Task {
        @Override
        public List<String> checks() {
            return goal.checks();
        }
    }

    /** Returns the most processor time that any one call may use. */
    public double longestCall() {
        return supplies.calibration().limits().values().stream()
                .reduce(exercise.limits(), Limits::atLeast)
                .seconds();
    }
}
