package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.grading.Grader;
import gradekit.cli.input.Toml;
import gradekit.cli.result.Grade;
import gradekit.cli.result.Status;
import gradekit.cli.result.Student;
import gradekit.cli.result.Work;
import gradekit.cli.rubric.RubricFile;
import gradekit.cli.worker.Pool;
import gradekit.cli.worker.Sandbox;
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
@Tag("slow")
class MutantsTest {

    private static final Path CLASSES = Run.HOME.resolve("tests/target/solution-classes");

    private record Case(String name, Map<String, byte[]> classes) {}

    @Test
    void everyMutantLosesPointsOrIsExplained() throws Exception {
        List<Case> cases = new ArrayList<>(
                List.of(new Case("control", Map.of("PegJump", bytes("PegJump"), "Queens", bytes("Queens")))));
        cases.addAll(mutants("PegJump", Fixtures.PEG_JUMP));
        cases.addAll(mutants("Queens", Fixtures.QUEENS));
        List<String> explained = Toml.read(Run.SAMPLES.resolve("mutants.toml"), "list", 1).tables("survivors").stream()
                .filter(it -> !it.text("reason").isBlank())
                .flatMap(it -> it.texts("mutants").stream())
                .toList();

        try (Pool pool = new Pool(Run.LIB, Sandbox.Mode.AUTO)) {
            pool.grow(2);
            Grader grader = new Grader(RubricFile.read(Fixtures.RUBRIC), pool.checks(), false, false);
            List<Grade> grades = pool.map(
                    cases,
                    (desk, it) ->
                            grader.grade(desk, new Student(it.name, it.name), Work.of(Fixtures.SOLUTION), it.classes));

            assertThat(grades).noneMatch(grade -> grade.status() == Status.ERROR);
            assertThat(grades.get(0).score().orElseThrow()).isEqualByComparingTo("100");
            List<String> survivors = grades.stream()
                    .skip(1)
                    .filter(it -> it.earned().compareTo(it.max()) == 0)
                    .map(it -> it.student().id())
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
                .map(it -> new Case(
                        source.lines().toList().get(it.getLineNumber() - 1).strip() + " @ " + it.getDescription(),
                        Map.of(className, mutater.getMutation(it.getId()).getBytes())))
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
