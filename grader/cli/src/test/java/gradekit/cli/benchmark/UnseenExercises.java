package gradekit.cli.benchmark;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.grading.Assignment;
import gradekit.cli.shipped.Shipped;
import gradekit.harness.compile.Source;
import gradekit.harness.input.TomlFile;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The exercises in {@code tests/samples/unseen}, joined into one assignment so that one warm worker grades them all. */
final class UnseenExercises {
    private static final Path HOME = Shipped.SAMPLES.resolve("unseen");

    /** A faulty program. It is a slip or else a misunderstanding. */
    record Faulty(String name, String exercise, boolean isSlip, List<Source> sources) {}

    record Faults(List<Fault> faults) {}

    record Fault(String name, String kind, String why, String replace, String with) {}

    private UnseenExercises() {}

    static List<Faulty> faultyPrograms() throws IOException {
        List<Faulty> all = new ArrayList<>();
        for (Path folder : folders()) {
            String file = classOf(folder) + ".java";
            String right = Files.readString(folder.resolve("solution/src/main/java/" + file));
            for (Fault fault : TomlFile.read(folder.resolve("faults.toml"), "list of faults", Faults.class).faults) {
                all.add(new Faulty(
                        folder.getFileName() + "/" + fault.name,
                        idOf(folder),
                        fault.kind.equals("slip"),
                        List.of(new Source(file, right.replace(fault.replace, fault.with)))));
            }
        }
        return all;
    }

    /** Builds the assignment with the half of the tests that grades. */
    static Assignment graded(Path home, int logicPercent) throws IOException {
        StringBuilder rubric = new StringBuilder("[slips]\nlogic = " + logicPercent + "\n");
        for (Path folder : folders()) {
            String own = Files.readString(folder.resolve("tests/rubric.toml"));
            rubric.append(own.substring(own.indexOf("[[exercises]]")));
        }
        return assignment(home, "tests/src/test/java", rubric.toString());
    }

    /** Builds the assignment with the other half, which the search never runs. */
    static Assignment heldOut(Path home) throws IOException {
        StringBuilder rubric = new StringBuilder();
        for (Path folder : folders()) {
            rubric.append("""
                    [[exercises]]
                    id = "%1$s"
                    class = "%2$s"
                    [[criteria]]
                    id = "%1$s.held-out"
                    title = "Passes the other half"
                    points = 1
                    tests = ["%2$sHeldOutTest"]
                    """.formatted(idOf(folder), classOf(folder)));
        }
        return assignment(home, "held-out", rubric.toString());
    }

    private static Assignment assignment(Path home, String tests, String rubric) throws IOException {
        for (Path folder : folders()) {
            FileUtils.copyDirectory(
                    folder.resolve("solution").toFile(),
                    home.resolve("solution").toFile());
            FileUtils.copyDirectory(
                    folder.resolve(tests).toFile(),
                    home.resolve("tests/src/test/java").toFile());
        }
        Fixtures.write(home.resolve("tests/rubric.toml"), rubric);
        return Kits.built(home);
    }

    private static String idOf(Path folder) {
        return Rubric.read(folder.resolve("tests/rubric.toml"))
                .exercises()
                .get(0)
                .id();
    }

    private static String classOf(Path folder) {
        return Rubric.read(folder.resolve("tests/rubric.toml")).classNames().get(0);
    }

    private static List<Path> folders() throws IOException {
        try (Stream<Path> entries = Files.list(HOME)) {
            return entries.filter(Files::isDirectory).sorted().toList();
        }
    }
}
