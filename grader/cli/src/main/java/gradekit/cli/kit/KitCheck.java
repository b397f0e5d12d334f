package gradekit.cli.kit;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.grading.Grader;
import gradekit.cli.grading.Kit;
import gradekit.cli.report.TextReport;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.workers.Workers;
import gradekit.harness.compile.Source;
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
import java.util.function.Consumer;
import java.util.function.Function;

/** Everything that must hold after an edit to the suite, the rubric, the solution or a handout. */
public record KitCheck(Kit kit, Rubric whole, Grader grader, Workers workers) {
    private static final List<String> GROUPS = List.of("right", "wrong", "review");

    /** One line of the table. It is fine if it has no surprises. */
    public record Row(String subject, String result, List<String> surprises, boolean hasMistake, boolean mistakeNamed) {
        static Row of(String subject, String result, List<String> surprises) {
            return new Row(subject, result, surprises, false, false);
        }
    }

    /** Says why, if the solution fails a check. Every sample would then fail it too. */
    public Optional<String> failingSolution() throws IOException {
        Optional<String> graded =
                failing(grade(grader.withoutSlips(), workers.first(), "solution", kit.tree("solution")));
        return graded.isPresent()
                ? graded
                : failing(grade(grader.forPractice(), workers.first(), "solution", kit.tree("solution")));
    }

    private static Optional<String> failing(Grade grade) {
        String why = grade.criteria().stream()
                .filter(criterion -> !criterion.failedChecks().isEmpty())
                .map(criterion ->
                        criterion.id() + ", " + criterion.failedChecks().get(0).title() + ":\n"
                                + TextReport.of(grade, criterion).indent(4))
                .collect(joining("\n"));
        return grade.status() == Status.MISSING
                ? Optional.of("It has no sources.")
                : Optional.of(why).filter(it -> !it.isEmpty());
    }

    public List<Row> run(Consumer<Row> progress) throws IOException, InterruptedException {
        SubmittedFiles solution = kit.tree("solution");
        SubmittedFiles starter = kit.tree("starter");
        List<Function<Workers.Slot, Row>> tasks = new ArrayList<>();
        tasks.add(slot -> expect(grade(grader, slot, "solution", solution), Set.of(Verdict.PASSED)));
        tasks.add(slot -> expect(
                grade(grader, slot, "starter", starter),
                Set.of(Verdict.NOT_WRITTEN, Verdict.WRONG_ANSWER, Verdict.THREW)));
        for (Exercise exercise : grader.rubric().exercises()) {
            String page = "docs/" + exercise.id() + ".md";
            Handout handout = new Handout(
                    exercise,
                    whole.criteriaOf(exercise),
                    Files.exists(kit.home().resolve(page))
                            ? TextFile.read(kit.home().resolve(page), "handout")
                            : "");
            String total = Points.text(Points.sum(handout.criteria(), Rubric.Criterion::points));
            tasks.add(slot -> handout.hasTable()
                    ? Row.of(page + " points", total, handout.tableSurprises())
                    : Row.of(page + " points", "none stated", List.of()));
            tasks.add(slot -> Row.of(
                    page + " examples",
                    handout.hasExamples() ? "" : "none stated",
                    handout.exampleSurprises(grader, slot, solution.sources())));
        }
        for (String group : GROUPS) {
            addSamples(kit.home().resolve("tests/samples/" + group + ".toml"), solution.sources(), tasks);
        }
        List<Row> rows = new ArrayList<>(workers.map(tasks, (slot, task) -> {
            Row row = task.apply(slot);
            progress.accept(row);
            return row;
        }));
        if (!grader.warnings().isEmpty()) {
            rows.add(Row.of("the suite", "", grader.warnings()));
        }
        return rows;
    }

    private void addSamples(Path list, List<Source> solution, List<Function<Workers.Slot, Row>> tasks)
            throws IOException {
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

    private static Row check(Sample sample, Grade grade) {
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
                .filter(it -> !manual.contains(it.id()))
                .toList());
    }

    private static String result(Grade grade) {
        return Points.text(grade.earned())
                + (grade.undecided().signum() > 0 ? " + " + Points.text(grade.undecided()) + " open" : "");
    }
}
