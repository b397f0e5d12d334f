package gradekit.cli.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.workers.WorkerFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.FileTree;
import gradekit.harness.rubric.Exercise;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The installed grader, together with one assignment's folder. Its suite is compiled when it is first needed, and stays
 * the same from then on.
 */
public final class Assignment {
    public static final String RUBRIC = "tests/rubric.toml";
    public static final String DATA = "tests/data";
    public static final String HIDDEN_DATA = "tests/hidden-data";
    public static final String LIBRARIES = "lib";
    public static final String TEST_LIBRARIES = "tests/lib";
    public static final String TESTS = "tests/src/test/java";
    public static final String TEST_RESOURCES = "tests/src/test/resources";
    public static final String RESOURCES = "solution/src/main/resources";

    private final Path home;
    private final Path lib;
    private final Path rubric;
    private @Nullable Map<String, byte[]> suite;

    /** Takes the assignment's folder, and the folder of the grader's own jars. */
    public Assignment(Path home, Path lib) {
        this(home, lib, home.resolve(RUBRIC));
    }

    public Assignment(Path home, Path lib, Path rubric) {
        this.home = home;
        this.lib = lib;
        this.rubric = rubric;
    }

    /** Returns the grader with the assignment that lies beside {@code grade.sh}. */
    public static Assignment locate() {
        Path home = Path.of(System.getProperty("gradekit.home", "."));
        return new Assignment(
                home,
                Path.of(System.getProperty("gradekit.lib", home.resolve("lib").toString())));
    }

    public Path home() {
        return home;
    }

    public Path lib() {
        return lib;
    }

    public Path rubric() {
        return rubric;
    }

    /** Returns a text that changes with the grader, the suite, their libraries and the JDK. */
    public String fingerprint() throws IOException {
        Map<String, byte[]> parts = new TreeMap<>(suite());
        parts.put("libraries", SuiteCache.describeTools(this).getBytes(UTF_8));
        return SuiteCache.hash(parts);
    }

    /** Returns a text that changes with the kit's release, the tests and the solution, and is the same on any JDK. */
    String fingerprintOfSources() throws IOException {
        StringBuilder all =
                new StringBuilder(String.valueOf(getClass().getPackage().getImplementationVersion()));
        for (String folder : List.of(TESTS, TEST_RESOURCES, "solution/src/main")) {
            all.append(SuiteCache.hash(FileTree.read(home.resolve(folder))));
        }
        return Fingerprint.of(all.toString());
    }

    /** Returns the compiled tests and their resources, by path. */
    public synchronized Map<String, byte[]> suite() {
        if (suite == null) {
            try {
                suite = PackedSuite.isIn(home) ? FileTree.read(home.resolve(PackedSuite.SUITE)) : SuiteCache.of(this);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return suite;
    }

    public WorkerFiles workerFiles() throws IOException {
        return new WorkerFiles(lib, libraries(), jarsIn(TEST_LIBRARIES), this::suite);
    }

    /** Returns the class path of students' programs: the course's jars, and the solution's resources. */
    public List<Path> libraries() throws IOException {
        List<Path> paths = new ArrayList<>(jarsIn(LIBRARIES));
        if (Files.isDirectory(home.resolve(RESOURCES))) {
            paths.add(home.resolve(RESOURCES).toRealPath());
        }
        return paths;
    }

    /** Returns the course's jars in one of the assignment's folders. */
    public List<Path> jarsIn(String name) throws IOException {
        Path folder = home.resolve(name);
        List<Path> jars = new ArrayList<>();
        // An installed kit keeps the grader's own jars in lib.
        if (Files.isDirectory(folder) && !Files.exists(folder.resolve("gradekit-harness.jar"))) {
            for (Path entry : OutputPaths.entries(folder)) {
                if (OutputPaths.nameOf(entry).matches("(?i)[^.].*\\.jar")) {
                    FileTree.openJar(entry).close();
                    jars.add(entry.toRealPath());
                }
            }
        }
        return jars;
    }

    /** Returns the instructor's sources that count in place of the student's. Without a starter, they are the solution's. */
    public List<Source> provided(Exercise exercise) throws IOException {
        List<Source> provided = new ArrayList<>();
        for (String name : exercise.provided()) {
            String tree = has("starter") ? "starter" : "solution";
            List<Source> found = tree(tree).sources().stream()
                    .filter(source -> ("/starter/src/main/java/" + source.path()).endsWith("/" + name))
                    .toList();
            if (found.size() != 1) {
                String problem = found.isEmpty()
                        ? "no such file. Put it there, or correct the rubric."
                        : "several. Name it with its folder.";
                throw new BadInput("The exercise " + exercise.id() + " provides " + name + ", but " + tree
                        + "/src/main/java has " + problem);
            }
            provided.add(found.get(0));
        }
        return provided;
    }

    List<String> providedUnlikeTheSolution(Exercise exercise) throws IOException {
        List<Source> solution = sourcesOf("solution");
        return provided(exercise).stream()
                .filter(file -> solution.stream().anyMatch(own -> own.path().equals(file.path()) && !own.equals(file)))
                .map(Source::path)
                .toList();
    }

    /** Returns what each check finds in its working folder. As in a Maven project, the resources lie there too. */
    Map<String, byte[]> workingFiles(Exercise exercise) throws IOException {
        Map<String, byte[]> files = exercise.readFiles(home.resolve(DATA));
        if (exercise.files() != null) {
            FileTree.read(home.resolve(HIDDEN_DATA)).forEach(files::putIfAbsent);
            FileTree.read(home.resolve(RESOURCES))
                    .forEach((path, bytes) -> files.putIfAbsent("src/main/resources/" + path, bytes));
        }
        return files;
    }

    /** Whether it has a {@code solution} or a {@code starter}. */
    public boolean has(String tree) {
        return Files.isDirectory(home.resolve(tree + "/src/main/java"));
    }

    /** Returns the sources of {@code solution} or {@code starter}; none in a kit that lacks it. */
    public List<Source> sourcesOf(String name) throws IOException {
        return has(name) ? tree(name).sources() : List.of();
    }

    /** Reads {@code solution} or {@code starter}. */
    public SubmittedFiles tree(String name) throws IOException {
        Path sources = home.resolve(name + "/src/main/java");
        if (!has(name)) {
            throw new BadInput(sources + " is missing. Put the " + name + "'s .java files there.");
        }
        return Submission.of(sources).read();
    }
}
