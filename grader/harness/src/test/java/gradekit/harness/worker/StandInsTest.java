package gradekit.harness.worker;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.Criterion;
import gradekit.harness.Play;
import gradekit.harness.Program;
import gradekit.harness.Signature;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.rubric.Exercise;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A stand-in for the student's own code can only raise a score, and its dialogue never passes for the student's. */
class StandInsTest {
    private static final Signature DOUBLE = Signature.of(int.class, "twice", int.class);
    private static final String BOX = """
            public class Box {
                Box(int size) { if (size < 1) throw new IllegalArgumentException("too small"); }
                int twice(int n) { return 2 * n; }
                public static void main(String[] args) {
                    int size = new java.util.Scanner(System.in).nextInt();
                    try { System.out.print(new Box(size).twice(size)); }
                    catch (IllegalArgumentException e) { System.out.print("refused"); }
                }
            }
            """;

    @Criterion("box.all")
    static class Dialogues {
        private final Play start = Program.current()
                .console()
                .forgivingConstructors()
                .replacing(
                        DOUBLE, (call, box, own) -> 2 * (int) call.arguments().get(0))
                .start();

        @Test
        void doubles() {
            start.type(4).expectNumber(8, 0);
        }

        @Test
        void refuses() {
            start.type(0).expectWord("refused");
        }
    }

    @Test
    void aProgramThatIsRightAsWrittenPassesAlthoughAStandInSpoilsIt() {
        assertThat(outcomes(BOX)).containsExactly(Outcome.PASSED, Outcome.PASSED);
    }

    @Test
    void aStandInMakesUpForAFaultyMethod() {
        assertThat(outcomes(BOX.replace("2 * n", "n"))).containsExactly(Outcome.PASSED, Outcome.PASSED);
    }

    @Test
    void aCheckThatFailsEitherWayShowsWhatTheProgramItselfDid() {
        Failure failure = outcomes(BOX.replace("\"refused\"", "\"no\"")).get(1).failure();

        assertThat(failure.evidence().toString()).contains("text=no").doesNotContain("stand-in");
    }

    @Test
    void whereOnlyTheStandInShowsTheFaultItsDialogueSaysWhatItIs() {
        String box = BOX.replace("return 2 * n", "throw new UnsupportedOperationException()")
                .replace("twice(size)", "twice(size + 1)");

        assertThat(outcomes(box).get(0).failure().evidence().toString())
                .contains("used a stand-in for your twice", "text=10");
    }

    private static List<Outcome> outcomes(String box) {
        InProcessWorker worker = new InProcessWorker(List.of(Dialogues.class));
        List<Message> messages = worker.run(new Job(
                new Job.Setup(17, List.of("Box"), List.of(), false, Set.of()),
                new Exercise("box", null, "Box", null, null, false, null, null, null, null),
                Job.Supplies.NONE,
                Job.Code.of(List.of(new Source("Box.java", box))),
                Job.Task.of(worker.ready().checks().stream().map(Check::id).toList()),
                List.of()));
        return List.copyOf(PlainSuite.outcomesIn(messages).values());
    }
}
