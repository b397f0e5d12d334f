package gradekit.cli.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import gradekit.cli.shipped.Shipped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/**
 * A usual way to grade one student: a command in a copy of a project that holds the tests.
 *
 * @param passedTests reads the number of tests that passed from the command's output
 */
record Baseline(String name, Path project, String command, ToLongFunction<String> passedTests) {
    private static final Pattern MAVEN_TOTAL =
            Pattern.compile("(?m)Tests run: (\\d+), Failures: (\\d+), Errors: (\\d+), Skipped: 0$");
    private static final Pattern CONSOLE_TOTAL = Pattern.compile("(\\d+) tests successful");

    /** Runs Maven once on the solution, so that it has its downloads. */
    static Baseline maven(Path project, Path solution) throws Exception {
        Baseline maven = new Baseline(
                "mvn -o test",
                project,
                "mvn --batch-mode --offline test",
                log -> MAVEN_TOTAL
                        .matcher(log)
                        .results()
                        .mapToLong(total -> Long.parseLong(total.group(1))
                                - Long.parseLong(total.group(2))
                                - Long.parseLong(total.group(3)))
                        .sum());
        Measure.command(maven.copyFor(solution), "mvn", "--batch-mode", "test");
        return maven;
    }

    /** Compiles a student's sources together with the tests, and runs those with JUnit's console launcher. */
    static Baseline consoleLauncher(Path project) throws Exception {
        String version = org.junit.jupiter.api.Test.class.getPackage().getImplementationVersion();
        Path folder = Files.createTempDirectory(project.getParent(), "launcher");
        Measure.command(
                folder,
                "mvn",
                "--batch-mode",
                "dependency:copy",
                "-Dartifact=org.junit.platform:junit-platform-console-standalone:" + version,
                "-DoutputDirectory=.");
        Path jar = folder.resolve("junit-platform-console-standalone-" + version + ".jar");
        return new Baseline(
                "javac and the console launcher",
                project,
                "javac -d out -cp " + jar + " src/*/java/*.java && java -jar " + jar
                        + " execute -cp out --scan-classpath",
                log -> CONSOLE_TOTAL
                        .matcher(log)
                        .results()
                        .mapToLong(total -> Long.parseLong(total.group(1)))
                        .sum());
    }

    /** Writes a Maven project that holds the shipped suite's checks, in a folder next to which its copies will lie. */
    static Path shippedProject(Path project) throws IOException {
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

    /** Grades some students two at a time, who must pass as many tests as in the reports, and prints the ratio. */
    void compare(List<Path> students, Path reports, double ownSeconds) throws Exception {
        Map<Path, Path> projects = new HashMap<>();
        for (Path student : students) {
            projects.put(student, copyFor(student));
        }
        double seconds = Measure.each(students, student -> {
            Measure.start(projects.get(student), "sh", "-c", command).waitFor();
            assertThat(passedTests.applyAsLong(
                            Fixtures.read(projects.get(student).resolve("log"))))
                    .as(name + " on " + student)
                    .isEqualTo(passedChecks(reports, student));
        });
        Measure.print(
                "%s: %.0f ms each, against %.0f ms; grade.sh is %.1f times faster",
                name, seconds * 1e3, ownSeconds * 1e3, seconds / ownSeconds);
    }

    private Path copyFor(Path student) throws IOException {
        Path copy = Files.createTempDirectory(project.getParent(), "student");
        FileUtils.copyDirectory(project.toFile(), copy.toFile());
        FileUtils.copyDirectory(student.toFile(), copy.resolve("src/main/java").toFile());
        return copy;
    }

    // A baseline compiles all exercises together, so there a compile error leaves no check standing.
    private static long passedChecks(Path reports, Path student) {
        List<String> verdicts = new Run(0, "", "", reports)
                .result(student.getFileName().toString())
                .findValuesAsText("verdict");
        return verdicts.contains("does-not-compile") ? 0 : Collections.frequency(verdicts, "passed");
    }
}
