package gradekit.cli.grading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.score.ExerciseFindings;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.criteria.SourceCheck;
import gradekit.harness.input.BadInput;
import gradekit.harness.plain.SignatureCheck;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.rubric.TestName;
import gradekit.harness.run.WantedMember;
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
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The suite's checks that count, each with its criterion. They are tried on the solution before they grade anyone. */
public final class CountedChecks {
    private final Assignment assignment;
    private final Workers workers;
    private final Rubric whole;
    private final Rubric inUse;
    private final Job.Code solution;
    private final Message.Ready suite;
    private final List<Check> checks = new ArrayList<>();
    private final SortedSet<String> skipped = new TreeSet<>();
    private final Map<String, Job.Supplies> supplies = new TreeMap<>();
    // These are the plain tests that the solution does not pass, each with the reason.
    private final List<String> failing = new ArrayList<>();
    private final List<String> advice = new ArrayList<>();
    private final List<String> strays = new ArrayList<>();

    /** Starts the workers, and asks them for the checks of the exercises in use. */
    public static CountedChecks find(
            Assignment assignment, Workers workers, int submissions, Rubric whole, Rubric inUse) throws IOException {
        return new CountedChecks(assignment, workers, submissions, whole, inUse);
    }

    private CountedChecks(Assignment assignment, Workers workers, int submissions, Rubric whole, Rubric inUse)
            throws IOException {
        this.assignment = assignment;
        this.workers = workers;
        this.whole = whole;
        this.inUse = inUse;
        PackedSuite packed = PackedSuite.read(assignment.home());
        skipped.addAll(packed.skipped());
        for (Exercise exercise : inUse.exercises()) {
            supplies.put(exercise.id(), packed.suppliesFor(exercise, assignment));
        }
        this.suite = workers.start(submissions);
        this.solution = Job.Code.of(assignment.sourcesOf("solution"));
        // A handout or an autograder was checked against the rubric and the solution when it was packed.
        if (PackedSuite.isIn(assignment.home())) {
            listChecks();
        } else {
            prepareWithTheSolution();
        }
        checks.removeIf(check -> skipped.contains(check.id()));
        inUse.criteria().forEach(this::requireChecksFor);
    }

    /** A plain test cannot tell its own faults from the student's, so it must be known to pass before it grades anyone. */
    public CountedChecks requirePassing() {
        if (!failing.isEmpty()) {
            String cure = advice.isEmpty()
                    ? "Correct the test, the solution or the rubric, and run verify."
                    : String.join("\n", advice);
            throw new BadInput("The solution does not pass " + failing.get(0)
                    + "\nEvery student would lose those points. " + cure);
        }
        return this;
    }

    public Message.Ready suite() {
        return suite;
    }

    public List<Check> checks() {
        return checks;
    }

    /** Returns the checks and cases that do not count, because they are disabled or an assumption fails for the solution. */
    public SortedSet<String> skipped() {
        return skipped;
    }

    /** Returns what to add to the rubric so that the solution passes, if that is known. */
    public List<String> advice() {
        return advice;
    }

    /** Returns a sentence about each test class whose tests count towards no criterion. */
    public List<String> strays() {
        return strays;
    }

    /** Returns one part of what each exercise needs besides the student's files, by the exercise's id. */
    public <T> Map<String, T> byExercise(Function<Job.Supplies, T> part) {
        Map<String, T> parts = new TreeMap<>();
        supplies.forEach((id, own) -> parts.put(id, part.apply(own)));
        return parts;
    }

    /** Returns the check with this id, if a key of the rubric asks for it. */
    public Optional<RubricCheck> rubricCheck(String id) {
        return supplies.values().stream()
                .flatMap(own -> Stream.ofNullable(own.rubricChecks().get(id)))
                .findFirst();
    }

    public List<Check> of(List<Rubric.Criterion> criteria) {
        Set<String> ids = criteria.stream().map(Rubric.Criterion::id).collect(toSet());
        return checks.stream().filter(check -> ids.contains(check.criterion())).toList();
    }

    /** Returns the ids of the checks that run the program. */
    List<String> idsOf(List<Rubric.Criterion> criteria) {
        return idsOf(criteria, check -> !judgesTheSource(check));
    }

    /** Returns the ids of the checks that judge the source. */
    List<String> sourceIdsOf(List<Rubric.Criterion> criteria) {
        return idsOf(criteria, this::judgesTheSource);
    }

    /** Returns all that the plain tests of these criteria use, in the form of {@link Message.Ready#needs}. */
    public Set<String> needsOf(List<Rubric.Criterion> criteria) {
        return of(criteria).stream()
                .flatMap(check -> suite.needs().getOrDefault(check.testClass(), Set.of()).stream())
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
    public Map<String, List<WantedMember>> signatures() {
        return inUse.exercises().stream().collect(toMap(Exercise::id, this::signaturesOf));
    }

    Job job(Job.Setup setup, Exercise exercise, Job.Code code, Job.Task task) {
        return new Job(setup, exercise, suppliesOf(exercise).only(task.checks()), code, task, List.of());
    }

    private void prepareWithTheSolution() throws IOException {
        for (Exercise exercise : inUse.exercises()) {
            RubricChecks keys = new RubricChecks(
                    assignment,
                    whole,
                    exercise,
                    typed -> onSolution(Set.of(), exercise, new Job.Play(typed, true))
                            .screen());
            supplies.put(exercise.id(), suppliesOf(exercise).with(keys.read()));
        }
        listChecks();
        compareWithRubric();
        for (Exercise exercise : inUse.exercises()) {
            tryTests(exercise);
            tryRubricChecks(exercise);
        }
    }

    /** Lists the self-check's look at the signatures, the suite's tests, and the checks that the rubric's own keys ask for. */
    private void listChecks() {
        for (Exercise exercise : whole.exercises()) {
            String practice = Rubric.practiceOf(exercise.id());
            if (whole.pointsOf(practice).isEmpty()) {
                String id = exercise.id() + SignatureCheck.ID;
                checks.add(new Check(id, "compiles, and has all that the handout names", practice, false));
            }
        }
        for (Check test : suite.checks()) {
            String criterion = whole.criterionNaming(test.id()).orElse(test.criterion());
            checks.add(new Check(test.id(), test.title(), criterion, test.plain()));
        }
        for (Job.Supplies own : supplies.values()) {
            own.rubricChecks()
                    .forEach((id, check) ->
                            checks.add(new Check(id, check.title(), RubricCheck.criterionOf(id), false)));
        }
    }

    private void tryTests(Exercise exercise) throws IOException {
        List<Check> tried = of(inUse.criteriaOf(exercise)).stream()
                .filter(check -> check.plain()
                        || (suite.maySkip() && rubricCheck(check.id()).isEmpty()))
                .toList();
        if (tried.isEmpty()) {
            return;
        }
        Job.Task task = new Job.RunChecks(tried.stream().map(Check::id).toList(), true);
        SolutionTrial trial = SolutionTrial.of(exercise, tried, (without, calibration) -> {
            supplies.put(exercise.id(), suppliesOf(exercise).with(calibration));
            return onSolution(without, exercise, task);
        });
        supplies.put(exercise.id(), suppliesOf(exercise).with(trial.calibration()));
        skipped.addAll(trial.skipped());
        failing.addAll(trial.failing());
        if (!trial.rubricLines().isEmpty()) {
            advice.add("To let programs do what the solution does, add this to the exercise " + exercise.id()
                    + " in the rubric:\n"
                    + String.join("\n", trial.rubricLines()).indent(4).stripTrailing());
        }
        for (String path :
                trial.failing().isEmpty() ? List.<String>of() : assignment.providedUnlikeTheSolution(exercise)) {
            advice.add("starter/src/main/java/" + path + " is provided, so it counts in place of the solution's copy,"
                    + " which is different. Is it still a stub?");
        }
    }

    // Nobody may be graded by a rule with a misspelt name, or by an output that the solution does not print.
    private void tryRubricChecks(Exercise exercise) {
        List<String> onSource = sourceIdsOf(inUse.criteriaOf(exercise));
        if (!onSource.isEmpty()) {
            supplies.put(exercise.id(), suppliesOf(exercise).with(signaturesOf(exercise)));
            List<String> problems = onSolution(Set.of(), exercise, new Job.RunChecks(onSource, true))
                    .warnings();
            if (!problems.isEmpty()) {
                throw new BadInput(assignment.rubric() + ", " + problems.get(0));
            }
        }
        List<String> onOutput =
                idsOf(inUse.criteriaOf(exercise), id -> rubricCheck(id).isPresent() && !judgesTheSource(id));
        if (!onOutput.isEmpty()) {
            ExerciseFindings findings = onSolution(Set.of(), exercise, new Job.RunChecks(onOutput, true));
            new TreeMap<>(findings.outcomes()).forEach((id, outcome) -> {
                if (outcome.failure() != null) {
                    failing.add(id + ": " + outcome.failure().sentence());
                }
            });
        }
    }

    private List<WantedMember> signaturesOf(Exercise exercise) {
        Job.Task task = new Job.RunChecks(idsOf(inUse.criteriaOf(exercise)), true);
        return onSolution(skipped, exercise, task).demands().members();
    }

    private ExerciseFindings onSolution(Set<String> without, Exercise exercise, Job.Task task) {
        return workers.first().run(job(Job.Setup.of(whole).skipping(without), exercise, solution, task));
    }

    private Job.Supplies suppliesOf(Exercise exercise) {
        return requireNonNull(supplies.get(exercise.id()));
    }

    private List<String> idsOf(List<Rubric.Criterion> criteria, Predicate<String> wanted) {
        return of(criteria).stream().map(Check::id).filter(wanted).toList();
    }

    boolean judgesTheSource(String id) {
        return rubricCheck(id).orElse(null) instanceof SourceCheck;
    }

    private void compareWithRubric() {
        for (Rubric.Criterion criterion : whole.criteria()) {
            for (String name : criterion.tests()) {
                if (checks.stream()
                        .noneMatch(check -> TestName.exactness(name, check.id()).isPresent())) {
                    throw new BadInput("The criterion \"" + criterion.id() + "\" names \"" + name
                            + "\", but tests/src/test/java has no such JUnit test. Correct the name.");
                }
            }
        }
        Set<String> scored = Stream.concat(whole.criteria().stream(), whole.forSelfCheck().criteria().stream())
                .filter(criterion -> !criterion.manual())
                .map(Rubric.Criterion::id)
                .collect(toSet());
        Set<String> namedClasses = new HashSet<>();
        for (Check check : checks) {
            if (!scored.contains(check.criterion()) && namedClasses.add(check.testClass())) {
                String why = check.criterion().isEmpty()
                        ? " has no criterion, so it is not run. To count it, name it or its class in a criterion's tests."
                        : " counts towards \"" + check.criterion()
                                + "\", which the rubric lacks or marks as manual, so it is not run. Add that criterion, or correct the @Criterion.";
                strays.add("The test " + check.id() + why);
            }
        }
    }

    private void requireChecksFor(Rubric.Criterion criterion) {
        if (!criterion.manual() && of(List.of(criterion)).isEmpty()) {
            throw new BadInput("The criterion \"" + criterion.id()
                    + "\" has no checks that run. Name some with tests = [\"SomeTest\"],"
                    + " mark it manual = true, or take it out of the rubric."
                    + strays.stream().limit(5).map(stray -> "\n" + stray).collect(joining()));
        }
    }
}
