package suite.hidden.pegjump;

import gradekit.harness.Criterion;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Judged against the answers that the student's program gives when it is asked nothing else. */
@Criterion("pegjump.reuse")
class ReuseTest {

    @Test
    void laterCallsOnTheSameObject() {
        expectUnchanged(Rerun.onOneObject(), "on the same object");
    }

    @Test
    void laterCallsOnOtherObjects() {
        expectUnchanged(Rerun.onNewObjects(), "on other objects");
    }

    private static void expectUnchanged(Optional<Answer> changed, String where) {
        if (changed.isPresent()) {
            Answer later = changed.get();
            throw later.explain()
                    .hinting("As a first call it returned "
                            + AllAnswers.alone(later.pegLoc()).value() + ". This answer came after other calls " + where
                            + ". Does a field keep its value between calls?");
        }
    }
}
