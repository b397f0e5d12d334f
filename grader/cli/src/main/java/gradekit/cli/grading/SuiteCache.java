package gradekit.cli.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.Zips;
import gradekit.cli.score.Fingerprint;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.SuiteCompiler;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.FileTree;
import gradekit.harness.input.TextFile;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Compiles an assignment's suite, and keeps the classes in its {@code .build} folder under a hash of their inputs. */
final class SuiteCache {
    private static final int OLDEST_JDK = 17;

    private SuiteCache() {}

    /** Returns the compiled tests and their resources, by path. */
    static Map<String, byte[]> of(Assignment assignment) throws IOException {
        Rubric rubric = Rubric.read(assignment.rubric());
        // A handout and an autograder need no newer JDK than the students' own code does.
        int javaLevel = Math.max(OLDEST_JDK, rubric.javaLevel());
        List<Source> solution = solution(assignment, rubric);
        List<Source> tests = sourcesIn(assignment.home().resolve(Assignment.TESTS));
        Map<String, byte[]> inputs =
                new TreeMap<>(Map.of("tools", (javaLevel + describeTools(assignment)).getBytes(UTF_8)));
        Stream.concat(solution.stream(), tests.stream())
                .forEach(source -> inputs.put(source.path(), source.text().getBytes(UTF_8)));

        Path jar = assignment.home().resolve(".build").resolve("suite-" + hash(inputs) + ".jar");
        Map<String, byte[]> files = stored(jar);
        if (files.isEmpty()) {
            List<Path> libraries = new ArrayList<>(assignment.libraries());
            libraries.addAll(assignment.jarsIn(Assignment.TEST_LIBRARIES));
            files.putAll(SuiteCompiler.compile(solution, tests, libraries, javaLevel));
            store(jar, files);
        }
        FileTree.read(assignment.home().resolve(Assignment.TEST_RESOURCES)).forEach(files::putIfAbsent);
        return files;
    }

    static String hash(Map<String, byte[]> files) {
        StringBuilder all = new StringBuilder();
        files.forEach((path, bytes) -> all.append(path).append(' ').append(Fingerprint.of(bytes)));
        return Fingerprint.of(all.toString().getBytes(UTF_8));
    }

    /** Returns a text that changes with the JDK, the grader and the course's libraries. */
    static String describeTools(Assignment assignment) throws IOException {
        StringBuilder all = new StringBuilder(Runtime.version() + " " + System.getProperty("java.vendor"));
        List<Path> jars = new ArrayList<>(assignment.jarsIn(Assignment.LIBRARIES));
        jars.addAll(assignment.jarsIn(Assignment.TEST_LIBRARIES));
        for (Path own : OutputPaths.entries(assignment.lib())) {
            String name = String.valueOf(own.getFileName());
            if (name.matches("gradekit.*\\.jar")) {
                jars.add(own);
            } else if (name.endsWith(".jar")) {
                all.append(name).append(Files.size(own));
            }
        }
        // A jar holds a checksum of each of its files, which is much quicker to read than the files are.
        for (Path jar : jars) {
            try (ZipFile zip = FileTree.openJar(jar)) {
                zip.stream().forEach(entry -> all.append(entry.getName()).append(entry.getCrc()));
            }
        }
        return all + hash(FileTree.read(assignment.home().resolve(Assignment.RESOURCES)));
    }

    // A class that is provided to students needs no second copy in the solution.
    private static List<Source> solution(Assignment assignment, Rubric rubric) throws IOException {
        Path folder = assignment.home().resolve("solution/src/main/java");
        List<Source> sources = new ArrayList<>(sourcesIn(folder));
        if (sources.isEmpty()) {
            throw new BadInput(
                    folder + " holds no .java file. Put the solution there: the tests are compiled against it.");
        }
        List<String> provided = rubric.classNames();
        for (Source source : sourcesIn(assignment.home().resolve("starter/src/main/java"))) {
            if (provided.contains(source.fileName().replace(".java", ""))
                    && sources.stream().noneMatch(own -> own.fileName().equals(source.fileName()))) {
                sources.add(source);
            }
        }
        return sources;
    }

    private static List<Source> sourcesIn(Path folder) throws IOException {
        Path here = Path.of("").toAbsolutePath();
        Path shown = folder.startsWith(here) ? here.relativize(folder) : folder;
        List<Source> sources = new ArrayList<>();
        FileTree.read(folder).forEach((path, bytes) -> {
            if (path.endsWith(".java") && !path.endsWith("-info.java")) {
                sources.add(new Source(shown + "/" + path, TextFile.decode(bytes)));
            }
        });
        return sources;
    }

    private static Map<String, byte[]> stored(Path jar) {
        try {
            return FileTree.read(jar);
        } catch (IOException | BadInput damaged) {
            return new TreeMap<>();
        }
    }

    private static void store(Path jar, Map<String, byte[]> files) {
        Path folder = requireNonNull(jar.getParent());
        try {
            Files.writeString(Files.createDirectories(folder).resolve(".gitignore"), "*\n");
            for (Path old : OutputPaths.entries(folder)) {
                if (String.valueOf(old.getFileName()).startsWith("suite-")) {
                    Files.delete(old);
                }
            }
            // A jar that is cut short has no index, so it cannot pass for a whole one.
            Files.write(jar, Zips.of(files));
        } catch (IOException readOnly) {
            // The next run compiles the suite again.
        }
    }
}
