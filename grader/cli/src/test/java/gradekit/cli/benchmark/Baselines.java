package gradekit.cli.benchmark;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.shipped.Shipped;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The usual ways to run the same suite on one student. Each returns the ids of the checks that passed. */
final class Baselines {
    private static final Path JDK = Path.of(System.getProperty("java.home"), "bin");
    private static final List<String> TUNED =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData");

    private final Path temp;
    private final String classPath;

    /** Runs each way once, so that Maven has its downloads and both JVMs have their class archives. */
    Baselines(Path temp) throws Exception {
        this.temp = temp;
        try (Stream<Path> jars = Files.list(Kits.SHIPPED.lib())) {
            classPath = Stream.concat(
                            Stream.of(Kits.SHIPPED
                                    .lib()
                                    .resolveSibling("dependency/console.jar")
                                    .toString()),
                            jars.map(Path::toString).filter(jar -> !jar.matches(".*/junit-[^/]*")))
                    .collect(joining(File.pathSeparator));
        }
        Path solution = temp.resolve("solution");
        Fixtures.student(solution, Shipped.SOLUTION);
        Measure.command(project(solution), "mvn", "--batch-mode", "test");
        assertThat(console(solution, "-XX:ArchiveClassesAtExit=")).isNotEmpty();
    }

    /** Copies a student's sources into a Maven project that holds the suite's. */
    Path project(Path student) throws IOException {
        Path project = workspace(student);
        Fixtures.contents(Shipped.HOME.resolve("tests/src/test/java/suite"))
                .forEach((path, text) ->
                        Fixtures.write(project.resolve("src/test/java/suite").resolve(path), text));
        String pom = Fixtures.read(Shipped.HOME.resolve("grader/cli/src/test/resources/student-pom.xml"));
        Fixtures.write(
                project.resolve("pom.xml"),
                pom.replace("@KIT@", project.relativize(Shipped.HOME).toString())
                        .replace("@LIB@", Kits.SHIPPED.lib().toString()));
        return project;
    }

    static Set<String> maven(Path project) throws Exception {
        Measure.start(project, "mvn", "--batch-mode", "--offline", "test").waitFor();
        return passed(project.resolve("target/surefire-reports"));
    }

    Set<String> console(Path student) throws Exception {
        return console(student, "-XX:SharedArchiveFile=");
    }

    private Set<String> console(Path student, String archive) throws Exception {
        Path folder = workspace(student);
        List<Object> javac = new ArrayList<>(List.of(JDK.resolve("javac"), "-J" + archive + temp.resolve("javac.jsa")));
        TUNED.forEach(flag -> javac.add("-J" + flag));
        javac.addAll(List.of("-proc:none", "-d", "classes", "src/main/java/PegJump.java", "src/main/java/Queens.java"));
        if (Measure.start(folder, javac.toArray()).waitFor() == 0) {
            List<Object> java = new ArrayList<>(List.of(JDK.resolve("java"), archive + temp.resolve("junit.jsa")));
            java.addAll(TUNED);
            java.addAll(List.of(
                    "-Dgradekit.classes=classes",
                    "-cp",
                    classPath,
                    "org.junit.platform.console.ConsoleLauncher",
                    "execute",
                    "--select-package=suite",
                    "--include-engine=junit-jupiter",
                    "--details=none",
                    "--reports-dir=reports"));
            Measure.start(folder, java.toArray()).waitFor();
        }
        return passed(folder.resolve("reports"));
    }

    private Path workspace(Path student) throws IOException {
        Path folder = Files.createTempDirectory(temp, "student");
        Fixtures.contents(student)
                .forEach((path, text) ->
                        Fixtures.write(folder.resolve("src/main/java").resolve(path), text));
        Files.copy(Kits.SHIPPED.rubric(), folder.resolve("rubric.toml"));
        return folder;
    }

    private static Set<String> passed(Path reports) throws Exception {
        Set<String> passed = new TreeSet<>();
        for (File file : requireNonNullElse(
                reports.toFile().listFiles((folder, name) -> name.matches("TEST-.*xml")), new File[0])) {
            NodeList cases = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(file)
                    .getElementsByTagName("testcase");
            for (int i = 0; i < cases.getLength(); i++) {
                Element it = (Element) cases.item(i);
                if (it.getElementsByTagName("failure").getLength()
                                + it.getElementsByTagName("error").getLength()
                        == 0) {
                    passed.add(it.getAttribute("classname") + "#"
                            + it.getAttribute("name").replace("()", "") + "()");
                }
            }
        }
        return passed;
    }
}
