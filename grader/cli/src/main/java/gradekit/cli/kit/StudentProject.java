package gradekit.cli.kit;

import static java.util.stream.Collectors.joining;

import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Kit;
import gradekit.cli.workers.Workers;
import gradekit.harness.input.TomlFile;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Wire;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What students get: the starter, the handouts, and the grader with the visible checks alone. */
public final class StudentProject {
    private final Kit kit;
    private final Workers workers;
    private final Rubric whole;
    private final Rubric rubric;
    private final CountedChecks checks;
    private final Bundle bundle = new Bundle();

    private StudentProject(Kit kit, Workers workers, Rubric whole, Rubric rubric, CountedChecks checks) {
        this.kit = kit;
        this.workers = workers;
        this.whole = whole;
        this.rubric = rubric;
        this.checks = checks;
    }

    public static Map<String, byte[]> files(Kit kit, Workers workers, Rubric whole, Rubric rubric, CountedChecks checks)
            throws IOException {
        StudentProject project = new StudentProject(kit, workers, whole, rubric, checks);
        project.addStarter();
        project.addGrader();
        project.addTemplates();
        return project.bundle.files();
    }

    private void addStarter() throws IOException {
        bundle.folder(
                "",
                kit.home().resolve("starter"),
                path -> (path.equals("pom.xml") || path.matches("src/.*\\.java"))
                        && (owners(path).isEmpty() || !Collections.disjoint(owners(path), rubric.exercises())));
        bundle.folder(
                "docs/",
                kit.home().resolve("docs"),
                path -> rubric.exercises().stream().anyMatch(it -> path.equals(it.id() + ".md")));
        // A program that is started from the project's folder finds its data there.
        checks.supplies().values().forEach(it -> bundle.files().putAll(it.files()));
    }

    private void addGrader() throws IOException {
        VisibleSuite suite = new VisibleSuite(whole, rubric, checks);
        boolean assertJ =
                checks.needsOf(rubric.forSelfCheck().criteria()).stream().anyMatch(it -> it.startsWith("org.assertj."));
        bundle.folder(
                "check/lib/",
                kit.lib(),
                path -> path.matches("[^/]*\\.jar") && (assertJ || !path.matches("assertj.*|byte-buddy.*")));
        bundle.files().put("check/lib/" + Workers.SUITE_JAR, suite.jar(kit.lib().resolve(Workers.SUITE_JAR)));
        bundle.text("check/tests/rubric.toml", TomlFile.write(rubric.forStudents()));
        bundle.text("check/" + Kit.SKIPPED, suite.skipped());
        bundle.supplies("check/", kit, rubric);
        bundle.files()
                .put(
                        "check/" + Kit.SIGNATURES,
                        Wire.JSON.writeValueAsBytes(
                                new Kit.Signatures(checks.signatures(kit, workers, whole, rubric))));
    }

    private void addTemplates() throws IOException {
        Map<String, String> values = Map.of(
                "TITLE", rubric.title(),
                "EXERCISES", rubric.exercises().stream().map(this::listed).collect(joining("\n")),
                "JAVA", String.valueOf(Math.max(17, rubric.javaLevel())));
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
