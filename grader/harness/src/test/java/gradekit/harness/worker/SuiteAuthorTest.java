package gradekit.harness.worker;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gradekit.harness.Criterion;
import gradekit.harness.Diagnosis;
import gradekit.harness.Instance;
import gradekit.harness.Program;
import gradekit.harness.Signature;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Exercise;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens to suites that are written in ordinary ways. Each nested class is such a suite. */
class SuiteAuthorTest {
    private static final Signature GET = Signature.of(int.class, "get");
    private static final Signature COPY = Signature.of(Object.class, "copy");
    private static final String RIGHT = "public int get() { return 1; }";
    private static final String WRONG = "public int get() { return 2; }";

    @Criterion("box.all")
    static class ProgramInFields {
        static final Program SHARED = Program.current();
        static final Program FRESH = Program.fresh();
        final Program program = Program.current();
        final Instance box = program.create();

        @Test
        void check() {
            for (Instance it : List.of(box, program.create(), SHARED.create(), FRESH.create())) {
                assertEquals(1, it.call(GET));
            }
        }
    }

    static class AsksAgain implements Diagnosis {
        public String exercise() {
            return "box";
        }

        public List<Mistake> mistakes(Program program) {
            return List.of(new Mistake("gives-" + Program.current().create().call(GET), "", "", List.of()));
        }
    }

    @Test
    void aProgramInAFieldIsNeverThePreviousStudents() {
        InProcessWorker worker = worker(ProgramInFields.class, AsksAgain.class);

        assertThat(verdicts(run(worker, WRONG))).containsExactly(Verdict.WRONG_ANSWER);
        assertThat(verdicts(run(worker, RIGHT))).containsExactly(Verdict.PASSED);
        assertThat(verdicts(run(worker, WRONG))).containsExactly(Verdict.WRONG_ANSWER);
    }

    @Criterion("box.all")
    static class KeepsAnObject {
        static Instance box;

        @Test
        void check() {
            box = box == null ? Program.current().create() : box;
            assertEquals(1, box.call(GET));
        }
    }

    @Test
    void anObjectOfThePreviousStudentsIsAFaultOfTheSuiteAndNoGrade() {
        InProcessWorker worker = worker(KeepsAnObject.class);
        run(worker, WRONG);

        assertThat(verdicts(run(worker, RIGHT))).containsExactly(Verdict.GRADER_FAULT);
    }

    @Criterion("box.all")
    static class Overloaded {
        @Test
        void check() {
            assertEquals(1, Program.current().create().call(GET));
        }

        @ParameterizedTest
        @ValueSource(ints = 2)
        void check(int expected) {
            assertEquals(expected, Program.current().create().call(GET));
        }
    }

    @Test
    void bothOfTwoOverloadedTestsRun() {
        assertThat(verdicts(run(worker(Overloaded.class), RIGHT)))
                .containsExactlyInAnyOrder(Verdict.PASSED, Verdict.WRONG_ANSWER);
    }

    @Criterion("box.all")
    static class Skipping {
        @Test
        @Disabled
        void disabled() {}

        @Test
        void assumesTwo() {
            assumeTrue(Program.current().create().call(GET).equals(2));
        }

        @ParameterizedTest
        @ValueSource(ints = {0, 1})
        void assumesInOneCase(int value) {
            assumeTrue(value > 0);
            assertEquals(value, Program.current().create().call(GET));
        }

        @Nested
        @Disabled
        class WholeClass {
            @Test
            void inside() {}
        }
    }

    @Test
    void skippedChecksAndCasesAreToldApartAndACaseThatDoesNotCountIsLeftOut() {
        InProcessWorker worker = worker(Skipping.class, Skipping.WholeClass.class);
        Set<String> skipped = only(Message.Skipped.class, run(worker, RIGHT))
                .map(Message.Skipped::id)
                .collect(toSet());
        List<String> counted = worker.ready().checks().stream()
                .map(Check::id)
                .filter(id -> !skipped.contains(id))
                .toList();

        assertThat(worker.ready().maySkip()).isTrue();
        assertThat(counted).singleElement().asString().endsWith("#assumesInOneCase(int)");
        assertThat(verdicts(run(worker, RIGHT, counted, skipped))).containsExactly(Verdict.PASSED);
        assertThat(verdicts(run(worker, RIGHT, counted, Set.of()))).containsExactly(Verdict.CANNOT_JUDGE);
    }

    @Criterion("box.all")
    static class PrintsTheResult {
        @Test
        void check() {
            assertEquals("box", Program.current().create().call(COPY).toString());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            System.out.println(1); return "box";   | PASSED         | ''
            return "bag";                          | WRONG_ANSWER   | expected: <box> but was: <bag>
            return "" + 1 / "".length();           | THREW          | toString() threw ArithmeticException
            while (true) {}                        | OVER_LIMIT     | toString() did not finish
            return new java.io.File("f").getName();| FORBIDDEN_CALL | toString() used new java.io.File
            """)
    void aReturnedObjectCanBeCalledAndItsFailuresAreTheStudents(String body, Verdict verdict, String says) {
        List<Message> messages = run(
                worker(PrintsTheResult.class), "Box copy() { return this; } public String toString() { " + body + " }");

        Outcome outcome =
                only(Message.Finished.class, messages).findFirst().orElseThrow().outcome();
        assertThat(outcome.verdict()).isEqualTo(verdict);
        assertThat(outcome.failure() == null ? "" : outcome.failure().sentence())
                .contains(says);
    }

    static class Crashes implements Diagnosis {
        public String exercise() {
            return "box";
        }

        public List<Mistake> mistakes(Program program) {
            throw new IllegalStateException("oops");
        }
    }

    @Test
    void aCrashInADiagnosisIsAWarningAndCostsNothing() {
        List<Message> messages = run(worker(ProgramInFields.class, Crashes.class, AsksAgain.class), WRONG);

        assertThat(only(Message.Warning.class, messages))
                .singleElement()
                .asString()
                .contains("Crashes", "oops", "SuiteAuthorTest.java");
        assertThat(verdicts(messages)).containsExactly(Verdict.WRONG_ANSWER);
        assertThat(done(messages).mistakes()).extracting(Mistake::id).containsExactly("gives-2");
    }

    @Criterion("box.all")
    static class Modifiers {
        @Test
        void check() {
            for (Signature it : List.of(
                    GET,
                    Signature.of(int.class, "a").declared("public static"),
                    Signature.of(int.class, "b").declared("public"))) {
                assertEquals(1, Program.current().receiverFor(it).call(it));
            }
        }
    }

    @Test
    void aNoteOnModifiersSaysOnlyWhatTheSuiteKnowsOfTheHandout() {
        String methods =
                "public static int get() { return 1; } public %s int a() { return 1; } public %s int b() { return 1; }";

        assertThat(done(run(worker(Modifiers.class), methods.formatted("static", "")))
                        .notes())
                .isEmpty();
        assertThat(done(run(worker(Modifiers.class), methods.formatted("", "static")))
                        .notes())
                .containsExactly(
                        "a was graded as it is, but in the handout it is public static.",
                        "b was graded as it is, but in the handout it is public and not static.");
    }

    @Criterion("box.all")
    static class SetsUpOnce {
        @BeforeAll
        static void make() {
            Program.current().create().call(GET);
        }

        @Test
        void check() {}
    }

    @Test
    void aFailureBeforeAllChecksIsTheOutcomeOfEach() {
        assertThat(verdicts(run(worker(SetsUpOnce.class), "int get() { throw new Error(); }")))
                .containsExactly(Verdict.THREW);
    }

    private static InProcessWorker worker(Class<?>... suite) {
        return new InProcessWorker(List.of(suite));
    }

    private static List<Message> run(InProcessWorker worker, String members) {
        return run(
                worker, members, worker.ready().checks().stream().map(Check::id).toList(), Set.of());
    }

    private static List<Message> run(InProcessWorker worker, String members, List<String> checks, Set<String> skipped) {
        return worker.run(new Job(
                new Job.Setup(17, List.of("Box"), List.of(), false, skipped),
                new Exercise("box", null, "Box", null, null, false, null, null, null, null),
                Job.Supplies.NONE,
                Job.Code.of(List.of(new Source("Box.java", "public class Box { " + members + " }"))),
                Job.Task.of(checks),
                List.of()));
    }

    private static List<Verdict> verdicts(List<Message> messages) {
        return only(Message.Finished.class, messages)
                .map(finished -> finished.outcome().verdict())
                .toList();
    }

    private static Message.Done done(List<Message> messages) {
        return only(Message.Done.class, messages).findFirst().orElseThrow();
    }

    private static <T> Stream<T> only(Class<T> kind, List<Message> messages) {
        return messages.stream().filter(kind::isInstance).map(kind::cast);
    }
}
