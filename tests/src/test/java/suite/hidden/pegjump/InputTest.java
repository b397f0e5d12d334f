package suite.hidden.pegjump;

import gradekit.harness.Criterion;
import org.junit.jupiter.api.Test;
import suite.visible.pegjump.Pegs;

/** Judged against the student's own answers for tidy arrays. */
@Criterion("pegjump.input")
class InputTest {

    @Test
    void aRepeatedHoleIsOnePeg() {
        expectSameAnswers(InputVariants.REPEATS);
    }

    @Test
    void theOrderOfTheHolesDoesNotMatter() {
        expectSameAnswers(InputVariants.SHUFFLES);
    }

    @Test
    void anEmptyArrayHasNoJumps() {
        OwnRules.requireSomeJump();
        Answer answer = AllAnswers.ofStudent().on(0);
        if (!answer.isRight()) {
            throw answer.explain();
        }
    }

    private static void expectSameAnswers(InputVariants kind) {
        OwnRules.requireSomeJump();
        AllAnswers all = AllAnswers.ofStudent();
        for (Answer answer : kind.answers()) {
            Answer tidy = all.on(answer.board());
            if (!answer.isRight() && !answer.sameAs(tidy)) {
                throw answer.explain()
                        .hinting(Pegs.call(tidy.pegLoc()) + " has the same pegs, and returned " + tidy.value()
                                + ". What does your code do differently for the two?");
            }
        }
    }
}
