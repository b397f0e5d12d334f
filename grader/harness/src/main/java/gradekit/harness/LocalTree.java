package gradekit.harness;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.Libraries;
import gradekit.harness.guard.AllowList;
import gradekit.harness.guard.Coverage;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.run.CpuTimer;
import gradekit.harness.run.FatalCall;
import gradekit.harness.run.Session;
import gradekit.harness.run.Supervisor;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;

/** The classes that Maven or an IDE compiled from {@code solution/} or {@code starter/}, as the program under test. */
final class LocalTree implements Supervisor, AutoCloseable {
    private final Path rubricFile = Path.of(System.getProperty("gradekit.rubric", "rubric.toml"));
    private final Rubric rubric = Rubric.read(rubricFile);
    private final Build build = read(Path.of(System.getProperty("gradekit.classes", "target/solution-classes")));
    private final Coverage coverage = new Coverage(build);
    private final CpuTimer timer = new CpuTimer();
    private final Map<Exercise, Session> sessions = new HashMap<>();
    private final PrintStream realErr = System.err;
    private @Nullable Session last;

    /** Opens the session of a test's exercise, with its data files, unless a worker runs the test. */
    static void openSessionFor(ExtensionContext test) {
        if (store(test).get(LocalTree.class) != null || !Session.isOpen()) {
            LocalTree tree = store(test).computeIfAbsent(LocalTree.class, unused -> new LocalTree(), LocalTree.class);
            String id = test.getTestClass().map(Class::getName).orElse("") + "#"
                    + test.getTestMethod().map(Method::getName).orElse("");
            tree.rubric
                    .criterionNaming(id)
                    .or(() -> Stream.iterate(
                                    test, Objects::nonNull, it -> it.getParent().orElse(null))
                            .flatMap(it -> AnnotationSupport.findAnnotation(it.getElement(), Criterion.class).stream())
                            .map(Criterion::value)
                            .findFirst())
                    .map(criterion -> tree.open(Rubric.exerciseOf(criterion)))
                    .filter(session -> !session.equals(tree.last))
                    .ifPresent(session -> {
                        tree.last = session;
                        session.folder().reset();
                    });
        }
    }

    /** Stops timing, since the next test may be no check. */
    static void pauseAfter(ExtensionContext test) {
        if (store(test).get(LocalTree.class) instanceof LocalTree tree) {
            tree.timer.rest();
        }
    }

    /** JUnit calls this after the last test. */
    @Override
    public void close() throws IOException {
        sessions.values().forEach(Session::close);
        String file = System.getProperty("gradekit.coverage");
        if (file != null) {
            coverage.save(Path.of(file));
        }
    }

    // There is no other JVM to go on in, and a build must not hang.
    @Override
    public void stuck(FatalCall kill) {
        broken(kill.failure().sentence());
    }

    @Override
    public void broken(String reason) {
        realErr.println(reason);
        Runtime.getRuntime().halt(1);
    }

    @Override
    public void progress() {}

    private Session open(String exerciseId) {
        return sessions.computeIfAbsent(rubric.exercise(exerciseId), exercise -> {
                    String className = build.classes().keySet().stream()
                            .filter(name -> ExerciseClasses.simpleName(name).equals(exercise.className()))
                            .findFirst()
                            .orElse(exercise.className());
                    AllowList allowList =
                            new AllowList(rubric.allowFor(exercise), exercise.files() != null, Libraries.NONE);
                    GuardedClasses classes = new GuardedClasses(
                            Build.of(className, build.classes(), build.files()), allowList, coverage);
                    Session session = new Session(exercise, classes, timer, this, List.of());
                    session.folder().provide(exercise.readFiles(rubricFile.resolveSibling("data")));
                    return session;
                })
                .open();
    }

    private static ExtensionContext.Store store(ExtensionContext test) {
        return test.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
    }

    private static Build read(Path root) {
        Map<String, byte[]> classes = new HashMap<>();
        Map<String, String> sources = new HashMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file :
                    files.filter(it -> it.toString().endsWith(".class")).toList()) {
                String name =
                        root.relativize(file).toString().replace(".class", "").replace(File.separatorChar, '.');
                classes.put(name, Files.readAllBytes(file));
                sources.put(name, name.replaceAll("\\$.*", "") + ".java");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Build.of("", classes, sources);
    }
}
