package suite.hidden.pegjump;

import gradekit.harness.Criterion;
import gradekit.harness.Instance;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import suite.visible.pegjump.Pegs;

/** Judged against the answers that the student's program gives when it is asked nothing else. */
@Criterion("pegjump.reuse")
class ReuseTest {

    @Test
    void laterCallsOnTheSameObject() {
        expectUnchanged(Rerun.onOneObject(), true);
    }

    @Test
    void laterCallsOnOtherObjects() {
        expectUnchanged(Rerun.onNewObjects(), false);
    }

    private static void expectUnchanged(Optional<Answer> changed, boolean oneObject) {
        if (changed.isEmpty()) {
            return;
        }
        int[] pegLoc = changed.get().pegLoc();
        Answer alone = AllAnswers.alone(pegLoc);
        String where = oneObject ? " on the same object, " : " on another object, ";
        // One earlier call is often enough, and is far easier to follow.
        for (Answer earlier : InputVariants.sample().stream()
                .filter(answer -> answer.pegLoc().length <= 7)
                .toList()) {
            Program program = Program.fresh();
            Instance first = program.receiverFor(Pegs.MAX_JUMP);
            Answer.of(earlier.pegLoc(), () -> first.ask(Pegs.MAX_JUMP, (Object) earlier.pegLoc()));
            Answer later = Answer.of(
                    pegLoc, () -> oneObject ? first.ask(Pegs.MAX_JUMP, (Object) pegLoc) : Pegs.ask(program, pegLoc));
            if (!later.sameAs(alone) && !later.isRight()) {
                throw after("After " + Pegs.call(earlier.pegLoc()) + where, later, alone);
            }
        }
        throw after("After many other calls" + where.replace("another object", "other objects"), changed.get(), alone);
    }

    private static CheckFailure after(String earlier, Answer later, Answer alone) {
        CheckFailure failure = later.explain();
        Failure told = failure.failure();
        return failure.describedAs(new Failure(
                earlier + told.call(),
                told.actual(),
                told.expected(),
                told.line(),
                told.evidence(),
                (alone.failure() == null ? "As a first call it returned " + alone.value() + ". " : "")
                        + "What is left over from one call to the next?"));
    }
}
