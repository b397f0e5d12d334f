package gradekit.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.run.Kill;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Plain tests of a class called Box, compiled against a solution, and ready to run on other programs. */
final class PlainSuite {
    private final InProcessWorker worker;
    private final List<Source> provided;

    PlainSuite(Path temp, List<Source> solution, List<Source> provided, String tests) throws IOException {
        this.provided = provided;
        Path classes = compile(
                temp.resolve("solution"),
                "",
                Stream.concat(solution.stream(), provided.stream()).toList());
        Path suite = compile(temp.resolve("tests"), classes.toString(), List.of(new Source("BoxTest.java", tests)));
        String jar = temp.resolve("suite.jar").toString();
        java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar, "-C", suite.toString(), ".");
        worker = new InProcessWorker(Path.of(jar));
    }

    List<String> checks() {
        return worker.ready().checks().stream().map(Check::id).toList();
    }

    /** Returns the outcomes of the tests that do not pass, by their names. */
    TreeMap<String, Outcome> failures(List<Source> sources, List<Kill> kills) {
        TreeMap<String, Outcome> outcomes = new TreeMap<>();
        worker.run(new Job(
                        new Job.Setup(17, List.of("Box"), List.of(), false, Set.of()),
                        new Exercise("box", null, "Box", 200_000L, null, false, null, null, null, null),
                        new Job.Supplies(provided.stream().map(Source::provided).toList(), Map.of(), List.of()),
                        Job.Code.of(sources),
                        Job.Task.of(checks()),
                        kills))
                .forEach(message -> {
                    if (message instanceof Message.Finished it) {
                        outcomes.put(it.check().replaceAll(".*#|\\(.*", ""), it.outcome());
                    }
                });
        assertThat(outcomes).hasSameSizeAs(checks());
        outcomes.values().removeIf(Outcome.PASSED::equals);
        return outcomes;
    }

    private static Path compile(Path folder, String classes, List<Source> sources) throws IOException {
        Files.createDirectories(folder);
        String path = System.getProperty("java.class.path") + java.io.File.pathSeparator + classes;
        List<String> arguments =
                new ArrayList<>(List.of("-d", folder.toString(), "-proc:none", "-implicit:none", "-cp", path));
        for (Source source : sources) {
            arguments.add(Files.writeString(folder.resolve(source.path()), source.text())
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return folder;
    }
}
