package gradekit.cli.benchmark;

import gradekit.cli.Fixtures;
import gradekit.cli.shipped.Shipped;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Measures a class on the shipped assignment, for docs/performance.md. It asserts verdicts, never times. */
class ClassBenchmark {
    private static final int STUDENTS = 300;
    private static final int SAMPLE = 20;
    private static final int WEAK_CLASS = 100;
    private static final int REPEATS = 5;

    @TempDir
    Path temp;

    @BeforeEach
    void buildTheGrader() throws Exception {
        Measure.buildTheGrader(temp);
    }

    @Test
    void againstMaven() throws Exception {
        List<Path> students = InventedClass.write(temp.resolve("class"), STUDENTS, InventedClass.Kind.USUAL);
        // The first command may have to compile the suite.
        Measure.gradeSh(temp, "handout", "--out", "for-students");
        Measure.Cost usual = grade(Shipped.RELEASED_RUBRIC, "out");
        Measure.print("%d students: %s", STUDENTS, usual);
        Baseline.maven(Baseline.shippedProject(temp.resolve("project")), Shipped.HOME.resolve("solution/src/main/java"))
                .compare(students.subList(0, SAMPLE), temp.resolve("out"), usual.seconds() / STUDENTS);
        Measure.compare("similar", Measure.gradeSh(temp, "similar", "class", "--out", "out"), usual);
        selfCheck(temp.resolve("for-students/handout"));
    }

    @Test
    void withManyWeakStudents() throws Exception {
        InventedClass.write(temp.resolve("class"), WEAK_CLASS, InventedClass.Kind.WEAK);
        Measure.gradeSh(temp, "handout", "--out", "for-students");
        Measure.Cost noEdits = grade(Shipped.RELEASED_RUBRIC, "no-edits");
        Measure.print("%d students, two in five with a fault: %s", WEAK_CLASS, noEdits);
        Measure.compare("with slips", grade(Shipped.HOME.resolve("tests/rubric.toml"), "edits"), noEdits);
        Measure.print("slips were found for %d", Measure.studentsWithSlips(temp.resolve("edits")));
    }

    private void selfCheck(Path handout) throws Exception {
        Fixtures.student(handout.resolve("src/main/java"), Shipped.SOLUTION);
        Measure.command(handout, "mvn", "--batch-mode", "test");
        double own = 0;
        double maven = 0;
        for (int i = 0; i < REPEATS; i++) {
            // A student runs either one after a change.
            Fixtures.write(handout.resolve("src/main/java/PegJump.java"), Shipped.PEG_JUMP + "// " + i);
            own += Measure.command(handout, "sh", "check.sh").seconds() / REPEATS;
            maven += Measure.command(handout, "mvn", "--batch-mode", "--offline", "test")
                            .seconds()
                    / REPEATS;
        }
        Measure.print("the self-check: %.2f s, against %.2f s for Maven: %.2f of the time", own, maven, own / maven);
    }

    private Measure.Cost grade(Path rubric, String out) throws Exception {
        return Measure.gradeSh(
                temp, "class", "--sandbox", "require", "--jobs", Measure.JOBS, "--rubric", rubric, "--out", out);
    }
}
