package gradekit.cli.shipped;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import gradekit.cli.Kits;
import gradekit.cli.grading.Grader;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.workers.Sandbox;
import gradekit.cli.workers.WorkerPool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/** PIT only makes the mutants: its own runner would load them past the rewrite. They are graded like any student. */
@Tag("shipped")
class MutantsTest {

    private static final Path CLASSES = Shipped.HOME.resolve("tests/target/solution-classes");

    private record Case(String name, Map<String, byte[]> classes) {}

    @Test
    void everyMutantLosesPointsOrIsExplained() throws Exception {
        List<Case> cases = new ArrayList<>(
                List.of(new Case("control", Map.of("PegJump", bytes("PegJump"), "Queens", bytes("Queens")))));
        cases.addAll(mutants("PegJump", Shipped.PEG_JUMP));
        cases.addAll(mutants("Queens", Shipped.QUEENS));
        List<String> explained = new TomlMapper()
                .readTree(Shipped.SAMPLES.resolve("mutants.toml").toFile())
                .get("survivors")
                .valueStream()
                .filter(entry -> !entry.get("reason").asText().isBlank())
                .flatMap(entry -> entry.get("mutants").valueStream())
                .map(JsonNode::asText)
                .toList();

        try (WorkerPool pool = new WorkerPool(Kits.SHIPPED.workerFiles(), Sandbox.Mode.AUTO, 2)) {
            Grader grader = Shipped.grader(pool, cases.size(), false);
            List<Grade> grades = pool.map(
                    cases,
                    (slot, mutant) -> grader.grade(
                            slot,
                            new Student(mutant.name, mutant.name),
                            SubmittedFiles.of(Shipped.SOLUTION),
                            mutant.classes));

            assertThat(grades).noneMatch(grade -> grade.status() == Status.ERROR);
            assertThat(grades.get(0).score().orElseThrow()).isEqualByComparingTo("100");
            List<String> survivors = grades.stream()
                    .skip(1)
                    .filter(grade -> grade.earned().compareTo(grade.max()) == 0)
                    .map(grade -> grade.student().id())
                    .toList();
            System.out.println((cases.size() - 1) + " mutants, " + survivors.size() + " survivors");
            assertThat(survivors).containsExactlyInAnyOrderElementsOf(explained);
        }
    }

    private static List<Case> mutants(String className, String source) {
        GregorMutater mutater = new GregorMutater(
                name -> name.equals(className)
                        ? Optional.of(bytes(name))
                        : ClassloaderByteArraySource.fromContext().getBytes(name),
                method -> true,
                Mutator.newDefaults());
        return mutater.findMutations(ClassName.fromString(className)).stream()
                .map(mutation -> new Case(
                        source.lines()
                                        .toList()
                                        .get(mutation.getLineNumber() - 1)
                                        .strip() + " @ " + mutation.getDescription(),
                        Map.of(className, mutater.getMutation(mutation.getId()).getBytes())))
                .toList();
    }

    private static byte[] bytes(String className) {
        try {
            return Files.readAllBytes(CLASSES.resolve(className + ".class"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
