package gradekit.cli.grading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.score.ExerciseFindings;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.Source;
import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.criteria.SourceCheck;
import gradekit.harness.input.BadInput;
import gradekit.harness.plain.SignatureCheck;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.rubric.TestName;
import gradekit.harness.run.WantedMember;
import gradekit.harness.worker.Calibration;
import gradekit.harness.worker.Check;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The suite's checks that count, each with its criterion.
 *
 * @param skipped the checks and cases that do not, because they are disabled or an assumption fails for the solution
 * @param supplies what each exercise in use needs besides the student's files, by its id
 * @param failing the plain tests that the solution does not pass, each with the reason
 * @param advice what to add to the rubric so that it does, if that is known
 * @param strays a sentence about each test class whose tests count towards no criterion
 */
public record CountedChecks(
        Message.Ready suite,
        List<Check> checks,
        SortedSet<String> skipped,
        Map<String, Job.Supplies> supplies,
        List<String> failing,
        List<String> advice,
        List<String> strays) {
    /** Starts the workers, and asks them for the checks of the exercises in use. */
    public static CountedChecks find(
            Assignment assignment, Workers workers, int submissions, Rubric whole, Rubric inUse) throws IOException {
        PackedSuite packed = PackedSuite.read(assignment.home());
        Map<String, Job.Supplies> supplies = new TreeMap<>();
        for (Exercise exercise : inUse.exercises()) {
            supplies.put(
                    exercise.id(),
                    new Job.Supplies(
                            assignment.provided(exercise).stream()
                                    .map(Source::provided)
                                    .toList(),
                            assignment.workingFiles(exercise),
                            packed.signatures().getOrDefault(exercise.id(), List.of()),
                            packed.calibrations().getOrDefault(exercise.id(), Calibration.NONE),
                            packed.rubricChecks().getOrDefault(exercise.id(), Map.of())));
        }
        Message.Ready suite = workers.start(submissions);
        for (Exercise exercise : PackedSuite.isIn(assignment.home()) ? List.<Exercise>of() : inUse.exercises()) {
            Job.Supplies own = requireNonNull(supplies.get(exercise.id()));
            supplies.put(exercise.id(), own.with(new RubricChecks(assignment, whole, exercise, own, workers).read()));
        }
        List<Check> checks = listed(whole, suite, supplies);
        CountedChecks all = new CountedChecks(
                suite,
                checks,
                new TreeSet<>(packed.skipped()),
                supplies,
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        // A handout or an autograder was checked against the rubric and the solution when it was packed.
        if (!PackedSuite.isIn(assignment.home())) {
            all.compareWith(whole);
            all.tryOnSolution(assignment, workers, whole, inUse);
            all.tryRubricChecks(assignment, workers, whole, inUse);
        }
        CountedChecks counted = new CountedChecks(
                suite,
                checks.stream().filter(it -> !all.skipped.contains(it.id())).toList(),
                all.skipped,
                supplies,
                all.failing,
                all.advice,
                all.strays);
        inUse.criteria().forEach(counted::requireChecksFor);
        return counted;
    }

    /** Lists the self-check's look at the signatures, the suite's tests, and the checks that the rubric's own keys ask for. */
    private static List<Check> listed(Rubric rubric, Message.Ready suite, Map<String, Job.Supplies> supplies) {
        List<Check> checks = new ArrayList<>();
        for (Exercise exercise : rubric.exercises()) {
            String practice = Rubric.practiceOf(exercise.id());
            if (rubric.pointsOf(practice).isEmpty()) {
                checks.add(new Check(
                        exercise.id() + SignatureCheck.ID,
                        "compiles, and has all that the handout names",
                        practice,
                        false));
            }
        }
        for (Check test : suite.checks()) {
            checks.add(new Check(
                    test.id(), test.title(), rubric.criterionNaming(test.id()).orElse(test.criterion()), test.plain()));
        }
        for (Job.Supplies own : supplies.values()) {
            own.rubricChecks()
                    .forEach((id, check) ->
                            checks.add(new Check(id, check.title(), RubricCheck.criterionOf(id), false)));
        }
        return checks;
    }

    /** A plain test cannot tell its own faults from the student's, so it must be known to pass before it grades anyone. */
    public CountedChecks requirePassing() {
        if (!failing.isEmpty()) {
            throw new BadInput(
                    "The solution does not pass " + failing.get(0) + "\nEvery student would lose those points. "
                            + (advice.isEmpty()
                                    ? "Correct the test, the solution or the rubric, and run verify."
                                    : String.join("\n", advice)));
        }
        return this;
    }

    /** Returns one part of each exercise's supplies, by the exercise's id. */
    public <T> Map<String, T> byExercise(Function<Job.Supplies, T> part) {
        return supplies.entrySet().stream().collect(toMap(Map.Entry::getKey, it -> part.apply(it.getValue())));
    }

    /** Returns the check with this id, if a key of the rubric asks for it. */
    public Optional<RubricCheck> rubricCheck(String id) {
        return supplies.values().stream()
                .flatMap(it -> Stream.ofNullable(it.rubricChecks().get(id)))
                .findFirst();
    }

    boolean judgesTheSource(String id) {
        return rubricCheck(id).orElse(null) instanceof SourceCheck;
    }

    public List<Check> of(List<Rubric.Criterion> criteria) {
        Set<String> ids = criteria.stream().map(Rubric.Criterion::id).collect(toSet());
        return checks.stream().filter(check -> ids.contains(check.criterion())).toList();
    }

    /** Returns the ids of the checks that run the program. */
    List<String> idsOf(List<Rubric.Criterion> criteria) {
        return of(criteria).stream()
                .map(Check::id)
                .filter(id -> !judgesTheSource(id))
                .toList();
    }

    /** Returns the ids of the others. */
    List<String> sourceIdsOf(List<Rubric.Criterion> criteria) {
        return of(criteria).stream()
                .map(Check::id)
                .filter(this::judgesTheSource)
                .toList();
    }

    /** Returns all that the plain tests of these criteria use, in the form of {@link Message.Ready#needs}. */
    public Set<String> needsOf(List<Rubric.Criterion> criteria) {
        return of(criteria).stream()
                .flatMap(it -> suite.needs().getOrDefault(it.testClass(), Set.of()).stream())
                .collect(toSet());
    }

    /** Returns the simple names of an exercise's classes: the rubric's, the provided ones, and those that its tests use. */
    public Set<String> classesOf(Rubric rubric, Exercise exercise) {
        Stream<String> linked = needsOf(rubric.criteriaOf(exercise)).stream()
                .filter(suite.studentClasses()::contains)
                .map(ExerciseClasses::simpleName);
        return Stream.concat(exercise.classNames().stream(), linked).collect(toSet());
    }

    /** Returns, for each exercise, the members of the solution that its checks use. */
    public Map<String, List<WantedMember>> signatures(
            Assignment assignment, Workers workers, Rubric whole, Rubric inUse) throws IOException {
        Job.Setup setup = Job.Setup.of(whole).skipping(skipped);
        Job.Code solution = Job.Code.of(assignment.tree("solution").sources());
        return inUse.exercises().stream()
                .collect(toMap(
                        Exercise::id,
                        it -> workers.first()
                                .run(job(setup, it, solution, new Job.RunChecks(idsOf(inUse.criteriaOf(it)), true)))
                                .demands()
                                .members()));
    }

    Job job(Job.Setup setup, Exercise exercise, Job.Code code, Job.Task task) {
        return new Job(
                setup,
                exercise,
                requireNonNull(supplies.get(exercise.id())).only(task.checks()),
                code,
                task,
                List.of());
    }

    private void tryOnSolution(Assignment assignment, Workers workers, Rubric whole, Rubric inUse) throws IOException {
        Job.Setup setup = Job.Setup.of(whole);
        for (Exercise exercise : inUse.exercises()) {
            List<Check> tried = of(inUse.criteriaOf(exercise)).stream()
                    .filter(it -> it.plain()
                            || (suite.maySkip() && rubricCheck(it.id()).isEmpty()))
                    .toList();
            if (tried.isEmpty()) {
                continue;
            }
            Job.Code solution = Job.Code.of(assignment.tree("solution").sources());
            Job.Task task = new Job.RunChecks(tried.stream().map(Check::id).toList(), true);
            Job.Supplies own = requireNonNull(supplies.get(exercise.id()));
            SolutionTrial trial = SolutionTrial.of(
                    exercise,
                    tried,
                    (without, calibration) -> workers.first()
                            .run(new Job(
                                    setup.skipping(without),
                                    exercise,
                                    own.with(calibration).only(task.checks()),
                                    solution,
                                    task,
                                    List.of())));
            supplies.put(exercise.id(), own.with(trial.calibration()));
            skipped.addAll(trial.skipped());
            failing.addAll(trial.failing());
            if (!trial.rubricLines().isEmpty()) {
                advice.add("To let programs do what the solution does, add this to the exercise " + exercise.id()
                        + " in the rubric:\n"
                        + String.join("\n", trial.rubricLines()).indent(4).stripTrailing());
            }
            if (!trial.failing().isEmpty()) {
                assignment
                        .providedUnlikeTheSolution(exercise)
                        .forEach(
                                path -> advice.add(
                                        "starter/src/main/java/" + path
                                                + " is provided, so it counts in place of the solution's copy, which is different. Is it still a stub?"));
            }
        }
    }

    // Nobody may be graded by a rule with a misspelt name, or by an output that the solution does not print.
    private void tryRubricChecks(Assignment assignment, Workers workers, Rubric whole, Rubric inUse)
            throws IOException {
        for (Exercise exercise : inUse.exercises()) {
            List<String> onSource = sourceIdsOf(inUse.criteriaOf(exercise));
            List<String> onOutput = idsOf(inUse.criteriaOf(exercise)).stream()
                    .filter(id -> rubricCheck(id).isPresent())
                    .toList();
            if (!onSource.isEmpty()) {
                List<WantedMember> members =
                        requireNonNull(signatures(assignment, workers, whole, inUse.only(List.of(exercise.id())))
                                .get(exercise.id()));
                supplies.computeIfPresent(exercise.id(), (id, own) -> own.with(members));
                List<String> problems =
                        trial(assignment, workers, whole, exercise, onSource).warnings();
                if (!problems.isEmpty()) {
                    throw new BadInput(assignment.rubric() + ", " + problems.get(0));
                }
            }
            if (!onOutput.isEmpty()) {
                new TreeMap<>(trial(assignment, workers, whole, exercise, onOutput)
                                .outcomes())
                        .forEach((id, outcome) -> Stream.ofNullable(outcome.failure())
                                .forEach(failure -> failing.add(id + ": " + failure.sentence())));
            }
        }
    }

    private ExerciseFindings trial(
            Assignment assignment, Workers workers, Rubric whole, Exercise exercise, List<String> ids)
            throws IOException {
        Job.Code solution = Job.Code.of(assignment.tree("solution").sources());
        return workers.first().run(job(Job.Setup.of(whole), exercise, solution, new Job.RunChecks(ids, true)));
    }

    private void compareWith(Rubric rubric) {
        for (Rubric.Criterion criterion : rubric.criteria()) {
            for (String name : criterion.tests()) {
                if (checks.stream()
                        .noneMatch(it -> TestName.exactness(name, it.id()).isPresent())) {
                    throw new BadInput("The criterion \"" + criterion.id() + "\" names \"" + name
                            + "\", but tests/src/test/java has no such JUnit test. Correct the name.");
                }
            }
        }
        Set<String> scored = Stream.concat(rubric.criteria().stream(), rubric.forSelfCheck().criteria().stream())
                .filter(criterion -> !criterion.manual())
                .map(Rubric.Criterion::id)
                .collect(toSet());
        Set<String> namedClasses = new HashSet<>();
        for (Check check : checks) {
            if (!scored.contains(check.criterion()) && namedClasses.add(check.testClass())) {
                strays.add(
                        check.criterion().isEmpty()
                                ? "The test " + check.id()
                                        + " has no criterion, so it is not run. To count it, name it or its class in a criterion's tests."
                                : "The test " + check.id() + " counts towards \"" + check.criterion()
                                        + "\", which the rubric lacks or marks as manual, so it is not run. Add that criterion, or correct the @Criterion.");
            }
        }
    }

    private void requireChecksFor(Rubric.Criterion criterion) {
        if (!criterion.manual() && of(List.of(criterion)).isEmpty()) {
            throw new BadInput("The criterion \"" + criterion.id()
                    + "\" has no checks that run. Name some with tests = [\"SomeTest\"],"
                    + " mark it manual = true, or take it out of the rubric."
                    + strays.stream().limit(5).map(it -> "\n" + it).collect(joining()));
        }
    }
}
