package suite.visible;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gradekit.harness.*;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExamplesTest {
    @Test
    @Criterion("peak.examples")
    void theExample() {
        assertEquals(4, Program.current().receiverFor(Api.HIGHEST).call(Api.HIGHEST, (Object) new int[] {1, 4, 2}));
    }

    @Test
    @Criterion("tally.example")
    void theGame() {
        Dialogue game = Program.current().console().type(List.of("3", "0"));
        if (!game.ended() || !game.shown(1).contains("3")) {
            throw game.wrongAt(1, "did not show 3", "that is the total");
        }
    }
}
