package gradekit.cli.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Browser;
import gradekit.cli.Fixtures;
import gradekit.cli.Run;
import gradekit.cli.shipped.Shipped;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.JavascriptExecutor;
import org.openqa.selenium.WebDriver;

/** Measures the ways to grade a class side by side, for docs/performance.md. It asserts verdicts, never times. */
class ClassBenchmark {
    private static final int STUDENTS = 300;
    private static final int SAMPLE = 20;
    private static final int REPEATS = 5;

    @TempDir
    Path temp;

    @Test
    void sideBySide() throws Exception {
        List<Path> students = InventedClass.write(temp.resolve("class"), STUDENTS, InventedClass.Kind.USUAL);
        // The first command may have to build.
        assignment("handout", "--out", "for-students");

        Measure.Cost usual = grade("class", "out");
        print("%d students: %.1f s, %d MB", STUDENTS, usual.seconds(), usual.megabytes());
        againstMaven(students.subList(0, SAMPLE), usual.seconds() / STUDENTS);
        selfCheck(temp.resolve("for-students/handout"));
        Fixtures.write(temp.resolve("out/adjustments/a.csv"), "student,criterion,score\ns10000,total,50");
        compare("a rerun with one new adjustment", grade("class", "out"), usual);

        InventedClass.write(temp.resolve("slips"), STUDENTS, InventedClass.Kind.SLIPS);
        Measure.Cost noEdits = grade("slips", "no-edits");
        compare(
                "15% with a slip, against no edits tried",
                assignment("slips", "--jobs", Measure.JOBS, "--sandbox", "require", "--out", "edits"), noEdits);
        print(
                "slips were found for %d",
                Fixtures.read(temp.resolve("edits/grades.csv"))
                        .lines()
                        .skip(1)
                        .filter(row -> !row.matches(".*,0?"))
                        .count());

        InventedClass.write(temp.resolve("large"), 10 * STUDENTS, InventedClass.Kind.USUAL);
        Measure.Cost large = grade("large", "large-out");
        compare("ten times the students", large, usual);
        compare("similar, against grading them", assignment("similar", "large", "--out", "large-out"), large);
        useTheClassPage("large-out");
    }

    private void againstMaven(List<Path> sample, double assignment) throws Exception {
        Baseline baseline = new Baseline(temp);
        Map<Path, Path> projects = new HashMap<>();
        for (Path student : sample) {
            projects.put(student, baseline.project(student));
        }
        double maven = Measure.each(
                sample,
                it -> assertThat(Baseline.maven(projects.get(it)))
                        .as("Maven on " + it)
                        .isEqualTo(passed(it)));
        print(
                "mvn -o test: %.0f ms each, against %.0f ms; grade.sh is %.1f times faster",
                maven * 1e3, assignment * 1e3, maven / assignment);
    }

    // Maven compiles both exercises together, so there a compile error leaves no check standing.
    private long passed(Path student) {
        List<String> verdicts = new Run(0, "", "", temp.resolve("out"))
                .result(student.getFileName().toString())
                .findValuesAsText("verdict");
        return verdicts.contains("does-not-compile") ? 0 : Collections.frequency(verdicts, "passed");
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
        print("the self-check: %.2f s, against %.2f s for Maven: %.2f of the time", own, maven, own / maven);
    }

    private void useTheClassPage(String out) {
        WebDriver browser = Browser.open();
        try {
            long start = System.nanoTime();
            browser.get(temp.resolve(out).resolve("index.html").toUri().toString());
            long opened = System.nanoTime();
            JavascriptExecutor page = (JavascriptExecutor) browser;
            // Asking for the height makes the browser lay the table out again.
            page.executeScript(
                    "arguments[0].click(); return document.body.offsetHeight",
                    browser.findElement(By.xpath("//button[.='Score']")));
            long sorted = System.nanoTime();
            print(
                    "their class page opens in %.2f s, and sorts in %.2f s",
                    (opened - start) / 1e9, (sorted - opened) / 1e9);
        } finally {
            browser.quit();
        }
    }

    /** Grades with no edits tried. */
    private Measure.Cost grade(String path, String out) throws Exception {
        return assignment(
                path,
                "--sandbox",
                "require",
                "--jobs",
                Measure.JOBS,
                "--rubric",
                Shipped.RELEASED_RUBRIC,
                "--out",
                out);
    }

    private Measure.Cost assignment(Object... words) throws Exception {
        return Measure.command(temp, ArrayUtils.addFirst(words, Shipped.HOME.resolve("grade.sh")));
    }

    private static void compare(String what, Measure.Cost cost, Measure.Cost usual) {
        print(
                "%s: %.1f s, %d MB; %.2f times the time, %.2f times the memory",
                what,
                cost.seconds(),
                cost.megabytes(),
                cost.seconds() / usual.seconds(),
                (double) cost.megabytes() / usual.megabytes());
    }

    private static void print(String format, Object... values) {
        System.out.printf(Locale.ROOT, format + "%n", values);
    }
}
