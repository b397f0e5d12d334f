package gradekit.cli.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gradekit.cli.Browser;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import gradekit.cli.shipped.Shipped;
import gradekit.cli.workers.Sandbox;
import gradekit.cli.workers.WorkerPool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.JavascriptExecutor;
import org.openqa.selenium.WebDriver;

/** Measures the ways to grade a class side by side, for docs/performance.md. It asserts verdicts, never times. */
class ClassBenchmark {
    private static final int STUDENTS = 300;
    private static final int SAMPLE = 20;
    private static final int SINGLES = 5;

    @TempDir
    Path temp;

    @Test
    void sideBySide() throws Exception {
        List<Path> students = InventedClass.write(temp.resolve("class"), STUDENTS, false);
        Baselines baselines = new Baselines(temp);
        // The first run may have to build.
        grade(students.get(0), "built");

        Measure.Cost kit = grade(temp.resolve("class"), "out");
        double each = kit.seconds() / STUDENTS;
        print(
                "grade.sh, %d students: %.1f s, %.0f ms each, %d MB",
                STUDENTS, kit.seconds(), each * 1e3, kit.megabytes());
        double floor = Floor.secondsEach(students);
        print("compiling alone: %.1f ms each; grade.sh is %.1f times slower", floor * 1e3, each / floor);
        compareWithTheUsualWays(baselines, students.subList(0, SAMPLE), each);
        oneAtATime(baselines, students.subList(0, SINGLES));

        InventedClass.write(temp.resolve("runaways"), STUDENTS, true);
        compare("5% run away", grade(temp.resolve("runaways"), "runaways-out"), kit);
        InventedClass.write(temp.resolve("large"), 10 * STUDENTS, false);
        compare("ten times the students", grade(temp.resolve("large"), "large-out"), kit);
        useTheClassPage("out");
        useTheClassPage("large-out");
    }

    private void compareWithTheUsualWays(Baselines baselines, List<Path> sample, double kit) throws Exception {
        Map<Path, Path> projects = new HashMap<>();
        for (Path student : sample) {
            projects.put(student, baselines.project(student));
        }
        Map<Path, Set<String>> passed = passedChecks(sample);
        double maven = Measure.each(
                sample,
                it -> assertThat(Baselines.maven(projects.get(it)))
                        .as("Maven on " + it)
                        .isEqualTo(passed.get(it)));
        print("mvn -o test: %.0f ms each; grade.sh is %.1f times faster", maven * 1e3, maven / kit);
        double console = Measure.each(
                sample,
                it -> assertThat(baselines.console(it))
                        .as("the console on " + it)
                        .isEqualTo(passed.get(it)));
        print("javac and console: %.0f ms each; grade.sh is %.1f times faster", console * 1e3, console / kit);
    }

    private void oneAtATime(Baselines baselines, List<Path> students) throws Exception {
        double kit = 0;
        double maven = 0;
        for (Path student : students) {
            kit += grade(student, "single-" + student.getFileName()).seconds() / students.size();
            maven += Measure.each(List.of(baselines.project(student)), Baselines::maven) / students.size();
        }
        print("one submission, cold: %.2f s, against %.2f s for Maven: %.2f of the time", kit, maven, kit / maven);
    }

    // The usual ways compile both exercises together, so there a compile error leaves no check standing.
    private Map<Path, Set<String>> passedChecks(List<Path> students) throws IOException {
        Map<String, String> ids = new HashMap<>();
        try (WorkerPool pool = new WorkerPool(Kits.SHIPPED.lib(), Sandbox.Mode.OFF, 1)) {
            pool.start(1).checks().forEach(check -> ids.put(check.criterion() + check.title(), check.id()));
        }
        Map<Path, Set<String>> all = new HashMap<>();
        for (Path student : students) {
            JsonNode result = new Run(0, "", "", temp.resolve("out"))
                    .result(student.getFileName().toString());
            Set<String> passed = new TreeSet<>();
            for (JsonNode criterion : result.get("criteria")) {
                criterion
                        .get("checks")
                        .valueStream()
                        .filter(check -> check.get("verdict").asText().equals("passed"))
                        .forEach(check -> passed.add(ids.get(criterion.get("id").asText()
                                + check.get("title").asText())));
            }
            all.put(student, result.findValuesAsText("verdict").contains("does-not-compile") ? Set.of() : passed);
        }
        return all;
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
                    "class page of %s: opens in %.2f s, sorts in %.2f s",
                    out, (opened - start) / 1e9, (sorted - opened) / 1e9);
        } finally {
            browser.quit();
        }
    }

    private Measure.Cost grade(Path path, String out) throws Exception {
        return Measure.command(
                temp,
                Shipped.HOME.resolve("grade.sh"),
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

    private static void compare(String what, Measure.Cost cost, Measure.Cost usual) {
        print(
                "%s: %.1f s, %d MB; %.1f times the time, %.2f times the memory",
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
