package gradekit.cli.kit;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.Zips;
import gradekit.cli.grading.CountedChecks;
import gradekit.cli.grading.Kit;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Check;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** What students get: the starter, the handouts, and the grader with the visible checks alone. */
public final class StudentProject {

    private static final String VISIBLE = "suite.visible.";

    private StudentProject() {}

    public static Map<String, byte[]> files(Kit kit, Rubric whole, Rubric rubric, CountedChecks checks)
            throws IOException {
        Path home = kit.home();
        Path lib = kit.lib();
        Bundle bundle = new Bundle();

        bundle.folder(
                "",
                home.resolve("starter"),
                path -> (path.equals("pom.xml") || path.matches("src/.*\\.java"))
                        && owner(path, whole.classNames())
                                .map(rubric.classNames()::contains)
                                .orElse(true));
        List<String> pages = rubric.exercises().stream()
                .map(exercise -> exercise.id() + ".md")
                .toList();
        bundle.folder("docs/", home.resolve("docs"), pages::contains);
        bundle.folder("check/lib/", lib, path -> path.endsWith(".jar") && !path.equals(Bundle.SUITE_JAR));
        bundle.files()
                .put(
                        "check/lib/" + Bundle.SUITE_JAR,
                        visibleSuite(lib.resolve(Bundle.SUITE_JAR), whole, rubric, checks.checks()));
        bundle.text("check/tests/rubric.toml", TomlFile.write(rubric.forStudents()));
        bundle.text(
                "check/" + Kit.SKIPPED,
                checks.skipped().stream().filter(id -> id.contains(VISIBLE)).collect(joining("\n")));
        String list = rubric.exercises().stream()
                .map(exercise -> "- [" + exercise.title() + "](docs/" + exercise.id() + ".md): fill in `src/main/java/"
                        + exercise.className() + ".java`")
                .collect(joining("\n"));
        Map<String, String> values = Map.of(
                "TITLE", rubric.title(), "EXERCISES", list, "JAVA", String.valueOf(Math.max(17, rubric.javaLevel())));
        bundle.template("README.md", "handout/README.md", values);
        bundle.template("check.sh", "handout/check.sh", values);
        bundle.template("check.cmd", "handout/check.cmd", values);
        bundle.template("src/test/java/SelfCheck.java", "handout/SelfCheck.java.txt", values);
        bundle.template(".gitignore", "handout/gitignore", values);
        bundle.template(".github/workflows/check.yml", "handout/github.yml", values);
        bundle.template(".gitlab-ci.yml", "handout/gitlab.yml", values);
        return bundle.files();
    }

    // A starter file belongs to the exercise with whose class its name starts.
    private static Optional<String> owner(String path, List<String> classNames) {
        return classNames.stream()
                .filter(path.substring(path.lastIndexOf('/') + 1)::startsWith)
                .max(comparingInt(String::length));
    }

    private static byte[] visibleSuite(Path jar, Rubric whole, Rubric rubric, List<Check> checks) throws IOException {
        Set<String> visible = visibleIds(rubric);
        // A class is withheld if it has a hidden check, or checks for other exercises alone.
        Set<String> withheld = classesOf(checks, id -> true);
        withheld.removeAll(classesOf(checks, visible::contains));
        withheld.addAll(classesOf(checks, id -> !visibleIds(whole).contains(id)));
        for (Check check : checks) {
            if (visible.contains(check.criterion())
                    && (!check.id().startsWith(VISIBLE) || withheld.contains(topClass(check.id())))) {
                throw new BadInput("The criterion " + check.criterion() + " is visible, but " + topClass(check.id())
                        + " is not for students. Give its checks a class of their own in the package suite.visible.");
            }
        }
        // A class loader finds a package by its folder's entry.
        Map<String, byte[]> entries = new TreeMap<>(Map.of("suite/", new byte[0], "suite/visible/", new byte[0]));
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(jar))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String name = topClass(entry.getName().replace(".class", "").replace('/', '.'));
                if (name.startsWith(VISIBLE) && !withheld.contains(name)) {
                    entries.put(entry.getName(), zip.readAllBytes());
                }
            }
        }
        return Zips.of(entries);
    }

    private static Set<String> visibleIds(Rubric rubric) {
        return rubric.visible().criteria().stream().map(Rubric.Criterion::id).collect(toSet());
    }

    private static Set<String> classesOf(List<Check> checks, Predicate<String> criteria) {
        return checks.stream()
                .filter(check -> criteria.test(check.criterion()))
                .map(check -> topClass(check.id()))
                .collect(toCollection(HashSet::new));
    }

    private static String topClass(String name) {
        return name.replaceFirst("[#$].*", "");
    }
}
