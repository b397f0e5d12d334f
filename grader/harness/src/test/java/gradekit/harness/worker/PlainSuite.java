package gradekit.harness.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.compile.SuiteCompiler;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.run.FatalCall;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Plain tests of one class, compiled against a solution, and ready to run on other programs. */
final class PlainSuite {
    private final InProcessWorker worker;
    private final List<Source> provided;
    private final String className;

    PlainSuite(List<Source> solution, List<Source> provided, String tests) throws IOException {
        this(solution, provided, tests, List.of(), Map.of());
    }

    PlainSuite(
            List<Source> solution,
            List<Source> provided,
            String tests,
            List<Path> libraries,
            Map<String, String> resources)
            throws IOException {
        this.provided = provided;
        className = solution.get(0).fileName().replace(".java", "");
        Map<String, byte[]> files = SuiteCompiler.compile(
                Stream.concat(solution.stream(), provided.stream()).toList(),
                List.of(new Source("BoxTest.java", tests)),
                libraries,
                17);
        resources.forEach((path, text) -> files.put(path, text.getBytes(UTF_8)));
        worker = new InProcessWorker(
                new SuiteFiles(files, libraries.stream().map(Path::toString).toList(), List.of()));
    }

    List<String> checks() {
        return worker.ready().checks().stream().map(Check::id).toList();
    }

    /** Returns the outcomes of the tests that do not pass, by their names. */
    TreeMap<String, Outcome> failures(List<Source> sources, List<FatalCall> kills) {
        TreeMap<String, Outcome> outcomes = new TreeMap<>();
        outcomesIn(run(sources, Set.of(), kills))
                .forEach((check, outcome) -> outcomes.put(check.replaceAll(".*#|\\(.*", ""), outcome));
        assertThat(outcomes).hasSameSizeAs(checks());
        outcomes.values().removeIf(Outcome.PASSED::equals);
        return outcomes;
    }

    List<Message> run(List<Source> sources, Set<String> notCounted) {
        return run(sources, notCounted, List.of());
    }

    static Map<String, Outcome> outcomesIn(List<Message> messages) {
        Map<String, Outcome> outcomes = new TreeMap<>();
        for (Message message : messages) {
            if (message instanceof Message.Finished it) {
                outcomes.put(it.check(), it.outcome());
            }
        }
        return outcomes;
    }

    private List<Message> run(List<Source> sources, Set<String> notCounted, List<FatalCall> kills) {
        return worker.run(new Job(
                new Job.Setup(17, List.of(className), List.of(), false, notCounted),
                new Exercise("box", null, className, 200_000L, null, false, null, null, null, null),
                new Job.Supplies(
                        provided.stream().map(Source::provided).toList(),
                        Map.of(),
                        List.of(),
                        Calibration.NONE,
                        Map.of()),
                Job.Code.of(sources),
                Job.Task.of(checks()),
                kills));
    }
}
