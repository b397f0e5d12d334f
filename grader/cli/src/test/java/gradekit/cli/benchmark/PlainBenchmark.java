package gradekit.cli.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.shipped.Shipped;
import gradekit.harness.compile.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures a class on an assignment of 42 plain JUnit tests, for docs/performance.md. It asserts verdicts, never times. */
class PlainBenchmark {
    private static final int STUDENTS = 300;
    private static final int SAMPLE = 20;
    private static final Map<String, String> CLASSES = Map.of("playlist", "Playlist", "travelcard", "TravelCard");

    @TempDir
    Path temp;

    @BeforeEach
    void buildTheGrader() throws Exception {
        Measure.buildTheGrader(temp);
    }

    @Test
    void sideBySide() throws Exception {
        Path project = project();
        List<Path> students = writeClass(project);
        Measure.gradeSh(temp, "new", "hw", "--from", project);
        Measure.gradeSh(temp, "verify", "-a", "hw");
        String rubric = Fixtures.read(temp.resolve("hw/tests/rubric.toml"));
        // Most of these faults lose less than a logic slip usually costs, so only a low cost has them all searched for.
        Fixtures.write(temp.resolve("slips.toml"), rubric.replace("logic = 20", "logic = 1"));
        Fixtures.write(temp.resolve("no-edits.toml"), rubric.replaceAll("\\[slips][^\\[]*", ""));

        Measure.Cost plain = grade("no-edits.toml", Measure.JOBS, "out");
        Measure.print("%d students on plain tests: %s", STUDENTS, plain);
        List<Path> sample = students.subList(0, SAMPLE);
        double each = plain.seconds() / STUDENTS;
        Baseline.maven(project, project.resolve("src/main/java")).compare(sample, temp.resolve("out"), each);
        Baseline.consoleLauncher(project).compare(sample, temp.resolve("out"), each);

        Measure.compare("one job", grade("no-edits.toml", 1, "one-job"), plain);
        assertThat(temp.resolve("one-job/grades.csv")).hasSameTextualContentAs(temp.resolve("out/grades.csv"));
        Measure.compare("with the usual slips", grade("hw/tests/rubric.toml", Measure.JOBS, "usual"), plain);
        Measure.print("slips were found for %d", Measure.studentsWithSlips(temp.resolve("usual")));
        Measure.compare("with logic = 1", grade("slips.toml", Measure.JOBS, "edits"), plain);
        Measure.print("slips were found for %d", Measure.studentsWithSlips(temp.resolve("edits")));
    }

    /** Writes an ordinary Maven project with two of the unseen exercises, and both halves of their tests. */
    private Path project() throws IOException {
        Path project = temp.resolve("project");
        for (String exercise : CLASSES.keySet()) {
            Path home = Shipped.SAMPLES.resolve("unseen/" + exercise);
            FileUtils.copyDirectory(home.resolve("solution").toFile(), project.toFile());
            FileUtils.copyDirectory(
                    home.resolve("tests/src").toFile(), project.resolve("src").toFile());
            FileUtils.copyDirectory(
                    home.resolve("held-out").toFile(),
                    project.resolve("src/test/java").toFile());
        }
        Fixtures.write(
                project.resolve("pom.xml"), Fixtures.read(Shipped.SAMPLES.resolve("exercises/bank/project/pom.xml")));
        return project;
    }

    /** Two students in five have a fault in one class. Half of the faults are slips, and half are misunderstandings. */
    private List<Path> writeClass(Path project) throws IOException {
        List<Source> faults = UnseenExercises.faultyPrograms().stream()
                .map(program -> program.sources().get(0))
                .filter(source -> CLASSES.containsValue(source.path().replace(".java", "")))
                .toList();
        Random random = new Random(1);
        List<Path> students = new ArrayList<>();
        for (int number = 0; number < STUDENTS; number++) {
            Path student = temp.resolve("class/s" + (10_000 + number));
            Source fault = faults.get(random.nextInt(faults.size()));
            for (String name : CLASSES.values()) {
                String file = name + ".java";
                boolean faulty = number % 5 < 2 && fault.path().equals(file);
                String text = faulty ? fault.text() : Fixtures.read(project.resolve("src/main/java/" + file));
                Fixtures.student(student, List.of(InventedClass.marked(new Source(file, text), number)));
            }
            students.add(student);
        }
        return students;
    }

    private Measure.Cost grade(String rubric, int jobs, String out) throws Exception {
        return Measure.gradeSh(
                temp, "-a", "hw", "class", "--rubric", rubric, "--sandbox", "require", "--jobs", jobs, "--out", out);
    }
}
