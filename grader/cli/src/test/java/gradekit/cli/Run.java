package gradekit.cli;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gradekit.cli.command.Main;
import gradekit.cli.grading.Assignment;
import gradekit.cli.workers.InProcessWorkers;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One run of the command line, in this JVM. */
public record Run(int exit, String out, String err, Path folder) {

    /** Runs on the small kit, with the suite in this JVM too. */
    static Run of(Object... args) {
        return inProcess(Kits.SMALL, args);
    }

    public static Run inProcess(Assignment assignment, Object... args) {
        return run(new Main.Context(assignment, InProcessWorkers::new), args);
    }

    /** Runs with real workers. */
    public static Run on(Assignment assignment, Object... args) {
        ClassArchive.use();
        return run(Main.Context.of(assignment), args);
    }

    private static Run run(Main.Context context, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<String> words = Stream.of(args).map(Object::toString).toList();
        int exit = Main.run(context, new PrintWriter(out), new PrintWriter(err), words.toArray(String[]::new));
        return new Run(
                exit,
                out.toString(),
                err.toString(),
                words.contains("-o") ? Path.of(words.get(words.indexOf("-o") + 1)) : null);
    }

    /** The command line as a process of its own. */
    public static ProcessBuilder process(Assignment assignment, Object... args) {
        ClassArchive.use();
        Stream<String> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dgradekit.classdata=" + System.getProperty("gradekit.classdata"),
                "-Dgradekit.home=" + assignment.home(),
                "-Dgradekit.lib=" + assignment.lib(),
                "-cp",
                assignment.lib() + "/*",
                Main.class.getName());
        return new ProcessBuilder(Stream.concat(java, Stream.of(args).map(Object::toString))
                        .toList())
                .redirectErrorStream(true);
    }

    /** Skips a test that needs a missing program, but never in CI. */
    static Path require(String program) {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(found.isPresent() || System.getenv("CI") != null, program + " is not installed");
        return found.orElseThrow(() -> new AssertionError("CI needs " + program));
    }

    public static void requireBubblewrap() throws Exception {
        boolean works = new ProcessBuilder(require("bwrap").toString(), "--unshare-all", "--ro-bind", "/", "/", "true")
                        .start()
                        .waitFor()
                == 0;
        assumeTrue(works || System.getenv("CI") != null, "bubblewrap may not make namespaces here");
    }

    public String file(String path) {
        return Fixtures.read(folder.resolve(path));
    }

    /** Returns a student's text report, without its line breaks. */
    public String report(String id) {
        return file("students/" + id + "/report.txt").replaceAll("\\s+", " ");
    }

    public JsonNode result(String id) {
        try {
            return new ObjectMapper().readTree(file("students/" + id + "/result.json"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the score, or the status if there is none. */
    public String score(String id) {
        JsonNode result = result(id);
        return result.get(result.get("score").isNull() ? "status" : "score").asText();
    }

    public Set<String> lost(String id) {
        return criteria(
                id,
                criterion -> criterion.get("max").asDouble()
                                - criterion.get("earned").asDouble()
                                - criterion.get("undecided").asDouble()
                        > 0.001);
    }

    public Set<String> undecided(String id) {
        return criteria(id, criterion -> criterion.get("undecided").asDouble() > 0);
    }

    private Set<String> criteria(String id, Predicate<JsonNode> test) {
        return result(id)
                .get("criteria")
                .valueStream()
                .filter(test)
                .map(criterion -> criterion.get("id").asText())
                .collect(toSet());
    }
}
