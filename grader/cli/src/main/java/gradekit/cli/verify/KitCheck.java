package gradekit.cli.verify;

import static java.util.stream.Collectors.toSet;

import gradekit.cli.grading.Grader;
import gradekit.cli.input.BadInput;
import gradekit.cli.input.Text;
import gradekit.cli.intake.Submission;
import gradekit.cli.result.Grade;
import gradekit.cli.result.Points;
import gradekit.cli.result.Status;
import gradekit.cli.result.Student;
import gradekit.cli.result.Work;
import gradekit.cli.rubric.Rubric;
import gradekit.cli.worker.Desk;
import gradekit.cli.worker.Pool;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Everything that must hold after an edit to the suite, the rubric, the solution or a handout. */
public record KitCheck(Path home, Grader grader, Pool pool) {

    private static final List<String> GROUPS = List.of("right", "wrong", "review");

    /** One line of the table. It is fine if it has no surprises. */
    public record Row(String subject, String result, List<String> surprises, boolean hasMistake, boolean mistakeNamed) {

        static Row of(String subject, String result, List<String> surprises) {
            return new Row(subject, result, surprises, false, false);
        }
    }

    public List<Row> run(Consumer<Row> progress) throws IOException, InterruptedException {
        Work solution = tree("solution");
        Work starter = tree("starter");
        List<Function<Desk, Row>> tasks = new ArrayList<>();
        tasks.add(desk -> expect("solution", grader.grade(desk, student("solution"), solution), Verdict.PASSED));
        tasks.add(desk -> expect("starter", grader.grade(desk, student("starter"), starter), Verdict.NOT_WRITTEN));
        for (Rubric.Part part : grader.rubric().parts()) {
            String page = "docs/" + part.id() + ".md";
            Handout handout = new Handout(part, Text.read(home.resolve(page), "handout"));
            String total = Points.text(Points.sum(part.criteria(), Rubric.Criterion::points));
            tasks.add(desk -> Row.of(page + " points", total, handout.tableSurprises()));
            tasks.add(
                    desk -> Row.of(page + " examples", "", handout.exampleSurprises(grader, desk, solution.sources())));
        }
        for (String group : GROUPS) {
            Path file = home.resolve("tests/samples/" + group + ".toml");
            if (Files.exists(file)) {
                Sample.read(file, grader.rubric(), solution.sources())
                        .forEach(sample -> tasks.add(desk -> check(desk, sample)));
            }
        }
        return pool.map(tasks, (desk, task) -> {
            Row row = task.apply(desk);
            progress.accept(row);
            return row;
        });
    }

    private Row check(Desk desk, Sample sample) {
        Grade grade = withoutManual(grader.grade(desk, student(sample.name()), Work.of(sample.sources())));
        boolean named =
                grade.mistakes().stream().anyMatch(mistake -> mistake.id().equals(sample.mistake()));
        return new Row(
                sample.name(),
                result(grade),
                sample.surprises(grade),
                !sample.mistake().isEmpty(),
                named);
    }

    private Row expect(String subject, Grade whole, Verdict verdict) {
        Grade grade = withoutManual(whole);
        List<String> surprises = grade.criteria().stream()
                .flatMap(criterion -> criterion.checks().stream()
                        .filter(check -> check.outcome().verdict() != verdict)
                        .limit(1)
                        .map(check -> criterion.id() + ", " + check.title() + ": "
                                + Optional.ofNullable(check.outcome().failure())
                                        .map(Failure::sentence)
                                        .orElse("it passes")))
                .toList();
        return Row.of(
                subject, result(grade), grade.status() == Status.MISSING ? List.of("it has no sources") : surprises);
    }

    // A person scores these, so no sample has an expectation for them.
    private Grade withoutManual(Grade grade) {
        Set<String> manual = grader.rubric().criteria().stream()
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

    private Work tree(String name) throws IOException {
        Path sources = home.resolve(name + "/src/main/java");
        if (!Files.isDirectory(sources)) {
            throw new BadInput("verify needs " + sources + ". Run it in a full copy of the kit.");
        }
        return Submission.of(sources).read();
    }

    private static Student student(String name) {
        return new Student(name, name);
    }
}
