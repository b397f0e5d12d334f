package gradekit.cli.kit;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.Zips;
import gradekit.cli.grading.Assignment;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Grader;
import gradekit.cli.grading.PackedSuite;
import gradekit.cli.score.CriterionScore;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Student;
import gradekit.cli.workers.Workers;
import gradekit.harness.input.BadInput;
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
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOFunction;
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
    private final Rubric whole;
    private final Rubric rubric;
    private final CountedChecks checks;
    private final PackedFiles packed;

    /** Packs the exercises of {@code rubric}, which is the whole rubric or a part of it. */
    public StudentProject(Assignment assignment, Rubric whole, Rubric rubric, CountedChecks checks) throws IOException {
        this.assignment = assignment;
        this.whole = whole;
        this.rubric = rubric;
        this.checks = checks;
        this.packed = new PackedFiles(assignment);
        VisibleSuite suite = new VisibleSuite(whole, rubric, checks);
        addStarter();
        addPom();
        addGrader(suite);
        addSuite(suite);
        addTemplates(suite);
    }

    public Map<String, byte[]> files() {
        return packed.files();
    }

    /** Returns where the instructor should write the task, for each exercise that has no page. */
    public List<Path> missingPages() {
        return pages().filter(not(files()::containsKey))
                .map(assignment.home()::resolve)
                .toList();
    }

    /** Runs the self-check on the solution, since a visible test that builds a file's name may not have got its file. */
    public void requireAPassingSelfCheck(IOFunction<Assignment, Workers> startWorkers) throws IOException {
        if (Stream.of(Assignment.TEST_RESOURCES, Assignment.HIDDEN_DATA)
                .map(assignment.home()::resolve)
                .noneMatch(Files::exists)) {
            return;
        }
        Path folder = Files.createTempDirectory("gradekit-");
        try {
            for (Map.Entry<String, byte[]> file : files().entrySet()) {
                if (file.getKey().startsWith(ASSIGNMENT)) {
                    FileUtils.writeByteArrayToFile(folder.resolve(file.getKey()).toFile(), file.getValue());
                }
            }
            Assignment copy = new Assignment(folder.resolve(ASSIGNMENT), assignment.lib());
            try (Workers workers = startWorkers.apply(copy)) {
                requirePassing(copy, workers);
            }
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private void requirePassing(Assignment copy, Workers workers) throws IOException {
        Rubric visible = rubric.forSelfCheck().withoutSlips();
        Grader grader =
                new Grader(rubric, visible, CountedChecks.find(copy, workers, 1, rubric, visible), false, false);
        Grade grade = grader.grade(workers.first(), new Student("handout", "handout"), assignment.tree("solution"));
        for (CriterionScore score : grade.criteria()) {
            if (!score.criterion().tests().isEmpty() && !score.failedChecks().isEmpty()) {
                throw new BadInput("In the handout, the solution would fail the visible test \""
                        + score.failedChecks().get(0).title()
                        + "\". A file goes out only if a visible test has its whole path in one string. Write the path so, or move the file to "
                        + Assignment.DATA + ".");
            }
        }
    }

    private void addStarter() throws IOException {
        packed.addFolder("src/main/resources", Assignment.RESOURCES, path -> true);
        packed.addFolder("src", "starter/src", path -> path.matches(".*\\.java|\\w+/resources/.*") && isInUse(path));
        packed.addJars("", Assignment.LIBRARIES);
        packed.addFolder("docs", "docs", path -> pages().anyMatch(("docs/" + path)::equals));
        // A program that is started from the project's folder finds its data there.
        packed.addData("", rubric);
    }

    // A starter's own pom.xml goes out as it is.
    private void addPom() throws IOException {
        Path own = assignment.home().resolve("starter/pom.xml");
        if (Files.exists(own)) {
            packed.addFile("pom.xml", own);
            return;
        }
        StringBuilder libraries = new StringBuilder();
        int number = 0;
        for (Path jar : assignment.jarsIn(Assignment.LIBRARIES)) {
            String path = Assignment.LIBRARIES + "/" + jar.getFileName();
            libraries.append(DEPENDENCY.formatted(++number, StringEscapeUtils.escapeXml10(path)));
        }
        Map<String, String> values =
                Map.of("JAVA", String.valueOf(rubric.javaLevel()), "LIBRARIES", libraries.toString());
        packed.addTemplate("pom.xml", "handout/pom.xml.txt", values);
    }

    private void addGrader(VisibleSuite suite) throws IOException {
        // AssertJ and the library that it uses are large.
        boolean assertJ = suite.usesAssertJ();
        packed.addGrader("check/lib/", rubric.forSelfCheck(), jar -> assertJ || !jar.matches("assertj.*|byte-buddy.*"));
        // The example that new writes has a solution too, and may be what is being handed out.
        Map<String, byte[]> cli = FileTree.read(assignment.lib().resolve("gradekit-cli.jar"));
        cli.keySet().removeIf(path -> path.contains("/create/example/"));
        files().put("check/lib/gradekit-cli.jar", Zips.of(cli));
    }

    private void addSuite(VisibleSuite suite) throws IOException {
        if (suite.hasTests()) {
            packed.addJars(ASSIGNMENT, Assignment.TEST_LIBRARIES);
        }
        packed.addFolder(ASSIGNMENT + Assignment.HIDDEN_DATA, Assignment.HIDDEN_DATA, suite::hasString);
        PackedSuite findings =
                new PackedSuite(suite.skipped(), suite.calibrations(), checks.signatures(), suite.rubricChecks());
        packed.addAssignment(ASSIGNMENT, rubric, suite.files(assignment.suite()), findings);
        packed.addText(ASSIGNMENT + Assignment.RUBRIC, TomlFile.write(rubric.forStudents()));
    }

    private void addTemplates(VisibleSuite suite) throws IOException {
        boolean hasPracticeTests = files().keySet().stream().anyMatch(path -> path.startsWith("src/test/java/"));
        String practice =
                hasPracticeTests ? "\n| run the practice tests | `mvn test`, or run them from your IDE |" : "";
        Map<String, String> values = Map.ofEntries(
                Map.entry("PRACTICE", practice),
                Map.entry(
                        "CASES",
                        suite.hasTests() ? "It also tries a few simple cases." : "It does not try your answers."),
                Map.entry("TITLE", rubric.title()),
                Map.entry("RULES", StatedRules.asMarkdown(rubric, checks)),
                Map.entry(
                        "EXERCISES",
                        rubric.exercises().stream().map(this::listItem).collect(joining("\n"))),
                Map.entry("JAVA", String.valueOf(Math.max(17, rubric.javaLevel()))));
        packed.addTemplate("README.md", "handout/README.md", values);
        packed.addTemplate("check.sh", "handout/check.sh", values);
        packed.addTemplate("check.cmd", "handout/check.cmd", values);
        packed.addTemplate("src/test/java/SelfCheck.java", "handout/SelfCheck.java.txt", values);
        packed.addTemplate(".gitignore", "handout/gitignore", values);
        packed.addTemplate(".github/workflows/check.yml", "handout/github.yml", values);
        packed.addTemplate(".gitlab-ci.yml", "handout/gitlab.yml", values);
    }

    private String listItem(Exercise exercise) {
        String page = pageOf(exercise);
        String title = files().containsKey(page) ? "[" + exercise.title() + "](" + page + ")" : exercise.title();
        String stubs = files().keySet().stream()
                .filter(path -> path.startsWith("src/main/") && owners(path).contains(exercise))
                .filter(path -> exercise.provided().stream().noneMatch(name -> path.endsWith("/" + name)))
                .map(path -> "`" + path + "`")
                .collect(joining(", "));
        return "- " + title
                + (stubs.isEmpty() ? ": write the class `" + exercise.className() + "`" : ": fill in " + stubs);
    }

    private Stream<String> pages() {
        return rubric.exercises().stream().map(StudentProject::pageOf);
    }

    private static String pageOf(Exercise exercise) {
        return "docs/" + exercise.id() + ".md";
    }

    private boolean isInUse(String starterFile) {
        List<Exercise> owners = owners(starterFile);
        return owners.isEmpty() || !Collections.disjoint(owners, rubric.exercises());
    }

    // A starter file belongs to the exercises with a class whose name starts its own. The longest such name wins.
    private List<Exercise> owners(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        TreeMap<Integer, List<Exercise>> byLength = new TreeMap<>(Map.of(0, List.of()));
        for (Exercise exercise : whole.exercises()) {
            checks.classesOf(whole, exercise).stream()
                    .filter(name::startsWith)
                    .forEach(type -> byLength.computeIfAbsent(type.length(), unused -> new ArrayList<>())
                            .add(exercise));
        }
        return byLength.lastEntry().getValue();
    }
}
