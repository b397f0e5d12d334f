package suite.hidden.pegjump;

import gradekit.harness.Criterion;
import org.junit.jupiter.api.Test;
import suite.visible.Pegs;

/** Judged against the student's own answers for tidy arrays. */
@Criterion("pegjump.input")
class InputTest {

    @Test
    void aRepeatedHoleIsOnePeg() {
        expectSameAnswers(Untidy.REPEATS);
    }

    @Test
    void theOrderOfTheHolesDoesNotMatter() {
        expectSameAnswers(Untidy.SHUFFLES);
    }

    @Test
    void anEmptyArrayHasNoJumps() {
        OwnRules.requireSomeJump();
        Answer answer = Sweep.ofStudent().on(0);
        if (!answer.isRight()) {
            throw answer.explain();
        }
    }

    private static void expectSameAnswers(Untidy kind) {
        OwnRules.requireSomeJump();
        Sweep sweep = Sweep.ofStudent();
        for (Answer answer : kind.answers()) {
            Answer tidy = sweep.on(answer.board());
            if (!answer.isRight() && !answer.sameAs(tidy)) {
                throw answer.explain()
                        .hinting(Pegs.call(tidy.pegLoc()) + " has the same pegs, and returned " + tidy.value()
                                + ". What does your code do differently for the two?");
            }
        }
    }
}
