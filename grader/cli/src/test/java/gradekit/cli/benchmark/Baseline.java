package gradekit.cli.benchmark;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.shipped.Shipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** The usual way to grade one student: the same suite in a Maven project. */
final class Baseline {
    private final Path temp;

    /** Runs Maven once, so that it has its downloads. */
    Baseline(Path temp) throws Exception {
        this.temp = temp;
        Path solution = temp.resolve("solution");
        Fixtures.student(solution, Shipped.SOLUTION);
        Measure.command(project(solution), "mvn", "--batch-mode", "test");
    }

    /** Copies a student's sources into a project that holds the checks that grading runs. */
    Path project(Path student) throws IOException {
        Path project = Files.createTempDirectory(temp, "student");
        FileUtils.copyDirectory(
                student.toFile(), project.resolve("src/main/java").toFile());
        FileUtils.copyDirectory(
                Shipped.HOME.resolve("tests/src").toFile(),
                project.resolve("src").toFile(),
                file -> !file.getName().matches("trees|.*PracticeTest.java"));
        Files.copy(Kits.SHIPPED.rubric(), project.resolve("rubric.toml"));
        String pom = Fixtures.read(Shipped.HOME.resolve("grader/cli/src/test/resources/student-pom.xml"));
        Fixtures.write(
                project.resolve("pom.xml"),
                pom.replace("@KIT@", project.relativize(Shipped.HOME).toString())
                        .replace("@LIB@", Kits.SHIPPED.lib().toString()));
        return project;
    }

    /** Returns the number of checks that passed. */
    static long maven(Path project) throws Exception {
        Measure.start(project, "mvn", "--batch-mode", "--offline", "test").waitFor();
        return Pattern.compile("(?m)Tests run: (\\d+), Failures: (\\d+), Errors: (\\d+), Skipped: 0$")
                .matcher(Fixtures.read(project.resolve("log")))
                .results()
                .mapToLong(
                        it -> Long.parseLong(it.group(1)) - Long.parseLong(it.group(2)) - Long.parseLong(it.group(3)))
                .sum();
    }
}
