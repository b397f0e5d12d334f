package gradekit.harness.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gradekit.harness.input.BadInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Compiles an assignment's tests against its solution. */
public final class SuiteCompiler {
    /** Among the suite's files, this one lists the solution's classes. A student's take their place. */
    public static final String SOLUTION_CLASSES = "META-INF/solution-classes.txt";

    private static final int MOST_ERRORS_SHOWN = 10;

    private SuiteCompiler() {}

    /**
     * Returns the tests' class files by path. Nothing of the solution is among them but the names of its classes.
     *
     * @param libraries what the sources may use besides the JDK and the grader's own jars
     * @throws BadInput with the compiler's errors
     */
    public static Map<String, byte[]> compile(
            List<Source> solution, List<Source> tests, List<Path> libraries, int javaLevel) throws IOException {
        Javac.Output output = Javac.forSuite(javaLevel, classPath(libraries))
                .compile(Stream.concat(solution.stream(), tests.stream()).toList());
        if (!output.errors().isEmpty()) {
            throw new BadInput(explain(output.errors(), solution));
        }
        Set<String> solutionFiles = solution.stream().map(Source::path).collect(toSet());
        List<String> solutionClasses = new ArrayList<>();
        Map<String, byte[]> files = new TreeMap<>();
        output.classes().forEach((name, bytes) -> {
            if (solutionFiles.contains(output.files().get(name))) {
                solutionClasses.add(name);
            } else {
                files.put(name.replace('.', '/') + ".class", bytes);
            }
        });
        files.put(SOLUTION_CLASSES, String.join("\n", solutionClasses).getBytes(UTF_8));
        return files;
    }

    private static List<Path> classPath(List<Path> libraries) {
        Stream<Path> own = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of);
        return Stream.concat(own, libraries.stream()).toList();
    }

    private static String explain(List<CompileError> errors, List<Source> solution) {
        CompileError first = errors.get(0);
        String subject = solution.contains(first.source()) ? "The solution does" : "The tests do";
        String shown = errors.stream()
                .limit(MOST_ERRORS_SHOWN)
                .map(SuiteCompiler::asJavacShowsIt)
                .collect(joining());
        return subject + " not compile, so nothing was run.\n\n" + shown + errors.size()
                + (errors.size() == 1 ? " error" : " errors") + "\n\n" + cure(first);
    }

    private static String asJavacShowsIt(CompileError error) {
        String[] message = (error.message() + "\n").split("\n", 2);
        String blanks = error.lineText().substring(0, error.column()).replaceAll("[^\t]", " ");
        return error.source().path() + ":" + error.line().number() + ": error: " + message[0] + "\n" + error.lineText()
                + "\n" + blanks + "^\n" + message[1];
    }

    private static String cure(CompileError first) {
        if (first.is("duplicate.class")) {
            return "Two files declare a class of that name. Rename or remove one. Each assignment needs its own folder.";
        }
        if (first.is("doesnt.exist")) {
            return "If that package is a library's, put its jar into lib/, or into tests/lib/ if only the tests use it.";
        }
        return "Correct the file, and run the same command again.";
    }
}
