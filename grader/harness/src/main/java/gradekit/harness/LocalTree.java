package gradekit.harness;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import gradekit.harness.compile.Build;
import gradekit.harness.guard.AllowList;
import gradekit.harness.guard.Coverage;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.protocol.Exercise;
import gradekit.harness.protocol.Kill;
import gradekit.harness.run.Attempt;
import gradekit.harness.run.Supervisor;
import gradekit.harness.run.Watch;
import gradekit.harness.runtime.StandardStreams;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes that Maven compiled from {@code solution/} or {@code starter/}, as the program under test. */
final class LocalTree implements Supervisor {

    private static final Map<String, Attempt> ATTEMPTS = new HashMap<>();
    private static final Watch WATCH = new Watch();
    private static @Nullable Coverage coverage;

    private LocalTree() {}

    static Attempt attempt(String exerciseId) throws IOException {
        if (ATTEMPTS.isEmpty()) {
            load(new TomlMapper()
                    .readTree(Files.readString(Path.of("rubric.toml")).replace("\uFEFF", "")));
        }
        return requireNonNull(ATTEMPTS.get(exerciseId), "rubric.toml has no exercise " + exerciseId);
    }

    static void finishCheck() throws IOException {
        WATCH.rest();
        String file = System.getProperty("gradekit.coverage");
        if (file != null && coverage != null) {
            coverage.save(Path.of(file));
        }
    }

    private static void load(JsonNode rubric) throws IOException {
        Path root = Path.of(System.getProperty("gradekit.classes", "target/solution-classes"));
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
        }
        coverage = new Coverage(new Build("", classes, sources, List.of(), null));
        AllowList allowList = new AllowList(
                rubric.path("allow").valueStream().map(JsonNode::asText).toList());
        for (JsonNode entry : rubric.path("exercises")) {
            Exercise exercise =
                    new Exercise(entry.path("id").asText(), entry.path("class").asText(), Exercise.Limits.of(entry));
            Build build = new Build(exercise.className(), classes, sources, List.of(), null);
            GuardedClasses guarded = new GuardedClasses(build, allowList, coverage);
            ATTEMPTS.put(exercise.id(), new Attempt(exercise, build, guarded, WATCH, new LocalTree(), List.of()));
        }
    }

    // There is no other JVM to go on in, and a build must not hang.
    @Override
    public void stuck(Kill kill) {
        broken(kill.failure().sentence());
    }

    @Override
    public void broken(String reason) {
        StandardStreams.restore();
        System.err.println(reason);
        Runtime.getRuntime().halt(1);
    }

    @Override
    public void progress() {}
}
