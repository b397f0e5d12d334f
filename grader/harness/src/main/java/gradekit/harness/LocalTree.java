package gradekit.harness;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.Libraries;
import gradekit.harness.guard.AllowList;
import gradekit.harness.guard.Coverage;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.FileTree;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.run.CpuTimer;
import gradekit.harness.run.FatalCall;
import gradekit.harness.run.Session;
import gradekit.harness.run.Supervisor;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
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
        if (Session.isOpen() && store(test).get(LocalTree.class) == null) {
            return;
        }
        LocalTree tree = store(test).computeIfAbsent(LocalTree.class, unused -> new LocalTree(), LocalTree.class);
        String id = test.getTestClass().map(Class::getName).orElse("") + "#"
                + test.getTestMethod().map(Method::getName).orElse("");
        tree.rubric
                .criterionNaming(id)
                .or(() -> annotatedCriterion(test))
                .map(Rubric::exerciseOf)
                .ifPresent(tree::open);
    }

    private static Optional<String> annotatedCriterion(ExtensionContext test) {
        return AnnotationSupport.findAnnotation(test.getElement(), Criterion.class)
                .map(Criterion::value)
                .or(() -> test.getParent().flatMap(LocalTree::annotatedCriterion));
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

    // A build has no second JVM to go on in, and it must not hang, so it ends here.
    @Override
    public void stuck(FatalCall call) {
        broken(call.failure().sentence());
    }

    @Override
    public void broken(String reason) {
        realErr.println(reason);
        Runtime.getRuntime().halt(1);
    }

    @Override
    public void progress() {}

    private void open(String exerciseId) {
        Session session = sessions.computeIfAbsent(rubric.exercise(exerciseId), this::newSession)
                .open();
        if (!session.equals(last)) {
            last = session;
            session.folder().reset();
        }
    }

    private Session newSession(Exercise exercise) {
        String className = build.classes().keySet().stream()
                .filter(name -> ExerciseClasses.simpleName(name).equals(exercise.className()))
                .findFirst()
                .orElse(exercise.className());
        AllowList allowList = new AllowList(rubric.allowFor(exercise), exercise.files() != null, Libraries.NONE);
        GuardedClasses classes =
                new GuardedClasses(Build.of(className, build.classes(), build.files()), allowList, coverage);
        Session session = new Session(exercise, classes, timer, this, List.of());
        session.folder().provide(exercise.readFiles(rubricFile.resolveSibling("data")));
        return session;
    }

    private static ExtensionContext.Store store(ExtensionContext test) {
        return test.getRoot().getStore(ExtensionContext.Namespace.GLOBAL);
    }

    private static Build read(Path root) {
        Map<String, byte[]> classes = new HashMap<>();
        Map<String, String> sources = new HashMap<>();
        try {
            FileTree.read(root).forEach((path, bytes) -> {
                if (path.endsWith(".class")) {
                    String name = path.replace(".class", "").replace('/', '.');
                    classes.put(name, bytes);
                    sources.put(name, StringUtils.substringBefore(name, '$') + ".java");
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (classes.isEmpty()) {
            throw new BadInput(root + " holds no classes to test. Compile the project with Maven first.");
        }
        return Build.of("", classes, sources);
    }
}
