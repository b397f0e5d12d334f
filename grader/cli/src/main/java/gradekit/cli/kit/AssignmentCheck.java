package gradekit.cli.kit;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Grader;
import gradekit.cli.grading.RubricChecks;
import gradekit.cli.grading.Sample;
import gradekit.cli.report.StudentReport;
import gradekit.cli.report.TextReport;
import gradekit.cli.score.Grade;
import gradekit.cli.score.GradedFile;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TextFile;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Everything that must hold after an edit to the suite, the rubric, the solution or a handout. */
public final class AssignmentCheck {
    private static final List<String> GROUPS = List.of("right", "wrong", "review");

    // Another worker takes longer to start than this many samples take to grade.
    private static final int FEW_TASKS = 10;

    private final Assignment assignment;
    private final Rubric whole;
    private final Workers workers;
    private final CountedChecks checks;
    private final Grader grader;
    private final Grade solutionsGrade;
    private final Set<String> warnings = new TreeSet<>();

    /** One line of the table. It is fine if it has no surprises. */
    public record Row(String subject, String result, List<String> surprises, boolean hasMistake, boolean mistakeNamed) {
        static Row of(String subject, String result, List<String> surprises) {
            return new Row(subject, result, surprises, false, false);
        }
    }

    private interface Task {
        Row run(Workers.Slot slot);
    }

    /** Compiles the suite, and grades the solution. */
    public AssignmentCheck(Assignment assignment, Rubric whole, Rubric inUse, Workers workers, boolean isolate)
            throws IOException {
        this.assignment = assignment;
        this.whole = whole;
        this.workers = workers;
        checks = CountedChecks.find(assignment, workers, 1, whole, inUse);
        if (!checks.strays().isEmpty()) {
            throw new BadInput(String.join("\n", checks.strays()));
        }
        grader = new Grader(whole, inUse, checks, false, isolate);
        Grader withCoverage = new Grader(whole, inUse.withoutSlips(), checks, true, isolate);
        if (inUse.criteria().stream().anyMatch(Rubric.Criterion::hasOwnTests)
                && !Files.isDirectory(assignment.home().resolve("solution/src/test/java"))) {
            throw new BadInput(
                    "The rubric grades students' own tests. Put yours into solution/src/test/java, so that verify can show that each wrong sample can be caught.");
        }
        solutionsGrade = grade(withCoverage, workers.first(), "solution", project("solution"));
        warnings.addAll(withCoverage.warnings());
    }

    public String guards() {
        return grader.guards(workers);
    }

    /** Says why, if the solution fails a check. Every sample would then fail it too. */
    public Optional<String> failingSolution() throws IOException {
        Optional<String> why = failing(solutionsGrade);
        // A visible criterion has just passed, so only checks for practice can tell anything new.
        boolean hasPractice = checks.suite().checks().stream()
                .anyMatch(check -> check.criterion().equals(Rubric.practiceOf(Rubric.exerciseOf(check.criterion()))));
        if (why.isEmpty() && hasPractice) {
            why = failing(grade(grader.forPractice(), workers.first(), "solution", project("solution")));
        }
        return why.map(
                text -> text + checks.advice().stream().map(line -> "\n" + line).collect(joining()));
    }

    /** Lists the lines of the solution that no test reaches. A student's mistake there would cost nothing. */
    public String unreachedLines() {
        StringBuilder lines = new StringBuilder();
        for (GradedFile file : solutionsGrade.files()) {
            List<String> text = file.text().lines().toList();
            file.unreached()
                    .forEach(number -> lines.append("\n  " + file.path() + ":" + number + "  "
                            + text.get(number - 1).strip()));
        }
        return lines.isEmpty()
                ? "The tests reach every line of the solution."
                : "No test reaches these lines of the solution, so a student's mistake there would cost nothing:"
                        + lines + "\n";
    }

    private static Optional<String> failing(Grade grade) {
        String why = grade.criteria().stream()
                .filter(criterion -> !criterion.failedChecks().isEmpty())
                .map(criterion -> criterion.id() + ", "
                        + criterion.failedChecks().get(0).title() + ":\n"
                        + TextReport.renderWithoutHints(StudentReport.of("", grade), criterion)
                                .indent(4))
                .collect(joining("\n"));
        return grade.status() == Status.MISSING
                ? Optional.of("It has no sources.")
                : Optional.of(why).filter(text -> !text.isEmpty());
    }

    /** Checks the solution, the starter, the task pages and the samples, and returns a row for each. */
    public List<Row> run(Consumer<Row> progress) throws IOException, InterruptedException {
        List<Source> solution = assignment.tree("solution").sources();
        List<Task> tasks = new ArrayList<>();
        tasks.add(slot -> expect(solutionsGrade, Set.of(Verdict.PASSED)));
        if (assignment.has("starter")) {
            SubmittedFiles starter = project("starter");
            tasks.add(slot -> checkStarter(grade(grader, slot, "starter", starter)));
        }
        for (Exercise exercise : grader.rubric().exercises()) {
            addPage(exercise, solution, tasks);
        }
        for (String group : GROUPS) {
            addSamples(assignment.home().resolve("tests/samples/" + group + ".toml"), solution, tasks);
        }
        BiFunction<Workers.Slot, Task, Row> runner = (slot, task) -> {
            Row row = task.run(slot);
            progress.accept(row);
            return row;
        };
        List<Row> rows = new ArrayList<>();
        if (tasks.size() > FEW_TASKS) {
            rows.addAll(workers.map(tasks, runner));
        } else {
            tasks.forEach(task -> rows.add(runner.apply(workers.first(), task)));
        }
        warnings.addAll(grader.warnings());
        if (!warnings.isEmpty()) {
            rows.add(Row.of("the suite", "", List.copyOf(warnings)));
        }
        return rows;
    }

    private static Row checkStarter(Grade grade) {
        Row row = expect(grade, Set.of(Verdict.NOT_WRITTEN, Verdict.WRONG_ANSWER, Verdict.THREW));
        List<String> surprises = new ArrayList<>(row.surprises());
        if (!surprises.isEmpty()) {
            surprises.add(
                    "A student who changes nothing would get this. Make the stubs throw, or make the test ask for more.");
        }
        return Row.of(row.subject(), row.result(), surprises);
    }

    private void addPage(Exercise exercise, List<Source> solution, List<Task> tasks) {
        String page = "docs/" + exercise.id() + ".md";
        Path file = assignment.home().resolve(page);
        if (!Files.exists(file)) {
            tasks.add(slot -> Row.of(page, "not written, so students get no page that sets the task", List.of()));
            return;
        }
        HandoutPage handout = new HandoutPage(exercise, whole.criteriaOf(exercise), TextFile.read(file, "handout"));
        tasks.add(slot -> handout.hasTable()
                ? Row.of(page + " points", handout.total(), handout.tableSurprises())
                : Row.of(page + " points", "no table whose rows start with a criterion's `id`", List.of()));
        List<String> keywords = StatedRules.keywords(handout.criteria(), checks);
        if (!keywords.isEmpty()) {
            tasks.add(slot -> Row.of(page + " rules", "", handout.unstated(keywords)));
        }
        tasks.add(slot -> Row.of(
                page + " examples",
                handout.hasExamples() ? "" : "none stated",
                handout.exampleSurprises(grader, slot, solution)));
    }

    private void addSamples(Path list, List<Source> solution, List<Task> tasks) throws IOException {
        Set<String> unknown = new TreeSet<>();
        for (Sample sample : Files.exists(list) ? Sample.read(list) : List.<Sample>of()) {
            if (!sample.isFor(whole)) {
                unknown.add(sample.exercise());
            } else if (sample.isFor(grader.rubric())) {
                SubmittedFiles files = SubmittedFiles.of(sample.sources(list, whole, solution));
                // A sample states what the suite makes of it as it is.
                tasks.add(slot -> check(
                        sample, grade(grader.withoutSlips(), slot, Sample.group(list) + "/" + sample.name(), files)));
            }
        }
        unknown.forEach(id -> tasks.add(
                slot -> Row.of(Sample.group(list) + " samples of " + id, "skipped: not in the rubric", List.of())));
    }

    private SubmittedFiles project(String tree) throws IOException {
        return RubricChecks.withOwnTests(
                assignment.tree(tree), assignment.home().resolve(tree), whole);
    }

    // A sample is a program alone, with no tests of its own.
    private static Row check(Sample sample, Grade whole) {
        Grade grade = whole.withCriteria(whole.criteria().stream()
                .filter(score -> !score.criterion().hasOwnTests())
                .toList());
        boolean named =
                grade.mistakes().stream().anyMatch(mistake -> mistake.id().equals(sample.mistake()));
        return new Row(
                grade.student().id(),
                result(grade),
                sample.surprises(grade),
                !sample.mistake().isEmpty(),
                named);
    }

    private static Row expect(Grade grade, Set<Verdict> verdicts) {
        List<String> surprises = grade.criteria().stream()
                .flatMap(criterion -> criterion.checks().stream()
                        .filter(check -> !verdicts.contains(check.outcome().verdict())
                                || (check.outcome().failure() != null
                                        && check.outcome().credit().part() > 0))
                        .limit(1)
                        .map(check -> criterion.id() + ", " + check.title() + ": "
                                + Optional.ofNullable(check.outcome().failure())
                                        .map(Failure::sentence)
                                        .orElse("it passes")))
                .toList();
        return Row.of(
                grade.student().id(),
                result(grade),
                grade.status() == Status.MISSING ? List.of("it has no sources") : surprises);
    }

    // A person scores the manual criteria, so nothing is expected of them here.
    private Grade grade(Grader by, Workers.Slot slot, String name, SubmittedFiles files) {
        Grade grade = by.grade(slot, new Student(name, name), files);
        Set<String> manual = whole.criteria().stream()
                .filter(Rubric.Criterion::manual)
                .map(Rubric.Criterion::id)
                .collect(toSet());
        return grade.withCriteria(grade.criteria().stream()
                .filter(score -> !manual.contains(score.id()))
                .toList());
    }

    private static String result(Grade grade) {
        return Points.text(grade.earned())
                + (grade.undecided().signum() > 0 ? " + " + Points.text(grade.undecided()) + " open" : "");
    }
}
