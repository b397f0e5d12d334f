package gradekit.cli.kit;

import static java.util.stream.Collectors.joining;

import gradekit.cli.course.Zips;
import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.PackedSuite;
import gradekit.cli.workers.Workers;
import gradekit.harness.input.FileTree;
import gradekit.harness.input.TomlFile;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;

/** What students get: the starter, the handouts, and the grader with the visible checks alone. */
public final class StudentProject {
    private static final String ASSIGNMENT = "check/assignment/";
    private static final String DEPENDENCY = """
                <dependency>
                  <groupId>course</groupId>
                  <artifactId>library-%d</artifactId>
                  <version>1</version>
                  <scope>system</scope>
                  <systemPath>${project.basedir}/%s</systemPath>
                </dependency>
            """;

    private final Assignment assignment;
    private final Workers workers;
    private final Rubric whole;
    private final Rubric rubric;
    private final CountedChecks checks;
    private final PackedFiles bundle = new PackedFiles();

    private StudentProject(Assignment assignment, Workers workers, Rubric whole, Rubric rubric, CountedChecks checks) {
        this.assignment = assignment;
        this.workers = workers;
        this.whole = whole;
        this.rubric = rubric;
        this.checks = checks;
    }

    public static Map<String, byte[]> files(
            Assignment assignment, Workers workers, Rubric whole, Rubric rubric, CountedChecks checks)
            throws IOException {
        StudentProject project = new StudentProject(assignment, workers, whole, rubric, checks);
        project.addStarter();
        project.addGrader();
        project.addTemplates();
        return project.bundle.files();
    }

    private void addStarter() throws IOException {
        bundle.folder("src/main/resources/", assignment.home().resolve(Assignment.RESOURCES), path -> true);
        bundle.folder(
                "src/",
                assignment.home().resolve("starter/src"),
                path -> path.matches(".*\\.java|\\w+/resources/.*")
                        && (owners(path).isEmpty() || !Collections.disjoint(owners(path), rubric.exercises())));
        addPom(bundle.jars("", assignment, Assignment.LIBRARIES));
        bundle.folder(
                "docs/",
                assignment.home().resolve("docs"),
                path -> rubric.exercises().stream().anyMatch(it -> path.equals(it.id() + ".md")));
        // A program that is started from the project's folder finds its data there.
        rubric.exercises()
                .forEach(exercise ->
                        bundle.add("", exercise.readFiles(assignment.home().resolve(Assignment.DATA))));
    }

    // A starter's own pom.xml goes out as it is.
    private void addPom(List<String> jars) throws IOException {
        Path own = assignment.home().resolve("starter/pom.xml");
        if (Files.exists(own)) {
            bundle.files().put("pom.xml", Files.readAllBytes(own));
            return;
        }
        String libraries = IntStream.range(0, jars.size())
                .mapToObj(i -> DEPENDENCY.formatted(i + 1, StringEscapeUtils.escapeXml10(jars.get(i))))
                .collect(joining());
        bundle.template(
                "pom.xml",
                "handout/pom.xml.txt",
                Map.of("JAVA", String.valueOf(rubric.javaLevel()), "LIBRARIES", libraries));
    }

    private void addGrader() throws IOException {
        VisibleSuite suite = new VisibleSuite(whole, rubric, checks);
        Set<String> needs = checks.needsOf(rubric.forSelfCheck().criteria());
        // AssertJ and what it uses are large, and so are many libraries for tests.
        boolean assertJ = needs.stream().anyMatch(it -> it.startsWith("org.assertj."));
        bundle.grader("check/lib/", assignment, jar -> assertJ || !jar.matches("assertj.*|byte-buddy.*"));
        bundle.pmd("check/lib/", assignment, rubric.forSelfCheck().criteria());
        // The example that new writes has a solution too, and may be what is being handed out.
        Map<String, byte[]> cli = FileTree.read(assignment.lib().resolve("gradekit-cli.jar"));
        cli.keySet().removeIf(path -> path.contains("/create/example/"));
        bundle.files().put("check/lib/gradekit-cli.jar", Zips.of(cli));
        if (suite.hasTests()) {
            bundle.jars(ASSIGNMENT, assignment, Assignment.TEST_LIBRARIES);
        }
        bundle.folder(
                ASSIGNMENT + Assignment.HIDDEN_DATA + "/",
                assignment.home().resolve(Assignment.HIDDEN_DATA),
                path -> needs.contains('"' + path));
        PackedSuite packed = new PackedSuite(
                suite.skipped(),
                suite.calibrations(),
                checks.signatures(assignment, workers, whole, rubric),
                suite.rubricChecks());
        bundle.addAssignment(ASSIGNMENT, assignment, rubric, suite.files(assignment.suite()), packed);
        bundle.text(ASSIGNMENT + Assignment.RUBRIC, TomlFile.write(rubric.forStudents()));
    }

    private void addTemplates() throws IOException {
        boolean hasPracticeTests = bundle.files().keySet().stream().anyMatch(path -> path.startsWith("src/test/java/"));
        Map<String, String> values = Map.of(
                "PRACTICE",
                hasPracticeTests ? "\n| run the practice tests | `mvn test`, or run them from your IDE |" : "",
                "CASES",
                new VisibleSuite(whole, rubric, checks).hasTests()
                        ? "It also tries a few simple cases."
                        : "It does not try your answers.",
                "TITLE",
                rubric.title(),
                "RULES",
                StatedRules.of(rubric, checks),
                "EXERCISES",
                rubric.exercises().stream().map(this::listed).collect(joining("\n")),
                "JAVA",
                String.valueOf(Math.max(17, rubric.javaLevel())));
        bundle.template("README.md", "handout/README.md", values);
        bundle.template("check.sh", "handout/check.sh", values);
        bundle.template("check.cmd", "handout/check.cmd", values);
        bundle.template("src/test/java/SelfCheck.java", "handout/SelfCheck.java.txt", values);
        bundle.template(".gitignore", "handout/gitignore", values);
        bundle.template(".github/workflows/check.yml", "handout/github.yml", values);
        bundle.template(".gitlab-ci.yml", "handout/gitlab.yml", values);
    }

    private String listed(Exercise exercise) {
        String page = "docs/" + exercise.id() + ".md";
        String files = bundle.files().keySet().stream()
                .filter(path -> path.startsWith("src/main/")
                        && owners(path).contains(exercise)
                        && exercise.provided().stream().noneMatch(it -> path.endsWith("/" + it)))
                .map(path -> "`" + path + "`")
                .collect(joining(", "));
        return "- " + (bundle.files().containsKey(page) ? "[" + exercise.title() + "](" + page + ")" : exercise.title())
                + (files.isEmpty() ? ": write the class `" + exercise.className() + "`" : ": fill in " + files);
    }

    // A starter file belongs to the exercises that have the longest class with which its name starts.
    private List<Exercise> owners(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        TreeMap<Integer, List<Exercise>> byLength = new TreeMap<>(Map.of(0, List.of()));
        for (Exercise exercise : whole.exercises()) {
            checks.classesOf(whole, exercise).stream()
                    .filter(name::startsWith)
                    .forEach(it -> byLength.computeIfAbsent(it.length(), unused -> new ArrayList<>())
                            .add(exercise));
        }
        return byLength.lastEntry().getValue();
    }
}
