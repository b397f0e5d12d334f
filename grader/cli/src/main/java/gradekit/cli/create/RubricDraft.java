package gradekit.cli.create;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.input.BadInput;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A first rubric for a project: one exercise, with a criterion for each test class and a point for each test. */
final class RubricDraft {
    private static final Pattern JAVA_LEVEL = Pattern.compile(
            "(?:<(?:maven\\.compiler\\.)?(?:release|source)>|JavaLanguageVersion\\.of\\(|JavaVersion\\.VERSION_|JavaSE-)(\\d\\d)");
    private static final int DEFAULT_JAVA = 17;

    private final Project project;
    private final String title;
    private final Map<String, Integer> testsByClass = new TreeMap<>();

    RubricDraft(Project project, Path folder) {
        this.project = project;
        this.title = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
        for (JavaFile file : project.tests()) {
            for (ClassTree type : file.types()) {
                boolean runs = type.getKind() != Tree.Kind.INTERFACE
                        && !type.getModifiers().getFlags().contains(Modifier.ABSTRACT);
                if (runs && testsIn(type, 0) > 0) {
                    testsByClass.put(file.qualifiedName(type), testsIn(type, 0));
                }
            }
        }
        if (testsByClass.isEmpty()) {
            throw new BadInput(project.root() + " holds no JUnit test."
                    + " Add a class with @Test methods, or leave out --from to start from an example.");
        }
        if (project.sources().isEmpty()) {
            throw new BadInput(project.root() + " holds tests, but no solution. Name a project that has both.");
        }
    }

    /** Returns the text of {@code rubric.toml}. With null for the data files, programs may use no files. */
    String text(List<String> provided, @Nullable List<String> dataFiles) {
        String mainClass = mainClass(provided);
        String name = project.sources().size() == 1 ? mainClass : title;
        String id = idOf(name);
        List<String> given = provided.stream()
                .filter(path -> !("/" + path).endsWith("/" + mainClass + ".java"))
                .toList();
        StringBuilder text = new StringBuilder("""
                format = 1
                title = %s
                java = %d

                # A small mistake, such as a missing semicolon, costs this percentage of the exercise and not all of it.
                # Remove the table to grade each program just as it is.
                [slips]
                name = 5
                compile = 10
                logic = 20

                [[exercises]]
                id = "%s"
                title = %s
                class = "%s"
                """.formatted(quoted(title), javaLevel(), id, quoted(name), mainClass));
        if (!given.isEmpty()) {
            text.append("# Students get these finished. Your copies count in place of theirs.\nprovided = ")
                    .append(list(given));
        }
        if (dataFiles != null) {
            text.append(
                            "# Programs may use files. Those of tests/data that are listed here are ready for them, and students get them too.\nfiles = ")
                    .append(list(dataFiles));
        }
        text.append(
                "\n# A criterion's tests share its points. Add visible = true to let students run them in their self-check.");
        return text + criteria(id);
    }

    private String criteria(String exercise) {
        StringBuilder text = new StringBuilder();
        Set<String> ids = new HashSet<>(Set.of("practice"));
        testsByClass.forEach((testClass, tests) -> {
            String subject = ExerciseClasses.simpleName(testClass).replaceAll("^Test(?=[A-Z])|(?<=.)Tests?$", "");
            String id = ids.add(idOf(subject)) ? idOf(subject) : idOf(testClass);
            text.append("""

                    [[criteria]]
                    id = "%s.%s"
                    title = "%s"
                    points = %d
                    tests = ["%s"]
                    """.formatted(exercise, id, titleOf(subject), tests, testClass));
        });
        return text.toString();
    }

    /** Counts a class's own tests and those that it inherits. The depth ends a cycle of parents. */
    private int testsIn(ClassTree type, int depth) {
        List<String> parents = JavaFile.parentsOf(type);
        int inherited = project.tests().stream()
                .flatMap(file -> file.types().stream())
                .filter(other -> depth < project.tests().size()
                        && !other.equals(type)
                        && parents.contains(other.getSimpleName().toString()))
                .mapToInt(parent -> testsIn(parent, depth + 1))
                .sum();
        return JavaFile.testsIn(type) + inherited;
    }

    /** Returns the class that the tests name most often, among those that students write. */
    private String mainClass(List<String> provided) {
        List<String> words = project.tests().stream()
                .flatMap(file -> Stream.concat(file.words().stream(), file.texts().stream()))
                .toList();
        JavaFile main = Collections.max(
                project.sources(),
                comparing((JavaFile file) -> !provided.contains(file.path()))
                        .thenComparingInt(file -> file.typeNames().stream()
                                .mapToInt(name -> Collections.frequency(words, name))
                                .sum()));
        return main.typeNames().stream()
                .max(comparingInt(name -> Collections.frequency(words, name)))
                .orElse(main.source().fileName().replace(".java", ""));
    }

    // The level is never below the default, since that would only refuse code that a student's newer JDK accepts.
    private int javaLevel() {
        Matcher level = JAVA_LEVEL.matcher(Stream.of("pom.xml", "build.gradle", "build.gradle.kts", ".classpath")
                .map(project::text)
                .collect(joining()));
        return level.find()
                ? Math.min(Runtime.version().feature(), Math.max(DEFAULT_JAVA, Integer.parseInt(level.group(1))))
                : DEFAULT_JAVA;
    }

    private static String idOf(String name) {
        String id = StringUtils.stripAccents(titleOf(name))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^[^a-z]+|-$", "");
        return id.isEmpty() ? "part" + Math.abs(name.hashCode() % 1000) : id;
    }

    private static String titleOf(String name) {
        return StringUtils.capitalize(name.replaceAll("(?<=[a-z0-9])(?=[A-Z])|_", " "));
    }

    private static String list(List<String> names) {
        return names.stream().map(RubricDraft::quoted).collect(joining(", ", "[", "]\n"));
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
