package suite.hidden;

import gradekit.harness.*;
import gradekit.harness.outcome.*;
import java.util.List;
import org.junit.jupiter.api.Test;
import suite.visible.Api;

class TallyTest {
    @Test
    @Criterion("tally.fields")
    void theTotalIsPrivate() {
        for (Instance.Slot slot : Program.current().create(5).fields()) {
            if (slot.isPrivateInstanceField() && slot.field().getType() == int.class && slot.value().equals(5)) {
                return;
            }
        }
        throw CheckFailure.wrong("new Tally(5)", "kept 5 in no private field", "");
    }

    @Test
    @Criterion("tally.add")
    void adds() {
        Object total = Program.current().create(5).call(Api.ADD, 2);
        if (!total.equals(7)) {
            throw CheckFailure.wrong(Api.ADD.call(2), "returned " + total, "5 and 2 make 7").hinting("Do you add?");
        }
    }

    @Test
    @Criterion("tally.display")
    void showsTheTotal() {
        Instance.Reply reply = Program.current().create(41).ask(Api.DISPLAY);
        if (!reply.printed().get().contains("41")) {
            throw CheckFailure.wrong("display()", "did not print 41", "that is the total")
                    .showing(new Evidence.Text("It printed", Dialogue.excerpt(reply.printed().get())));
        }
    }

    @Test
    @Criterion("tally.game")
    void addsEachAmountUntilZero() {
        Console console = Program.current().console().watching(Api.ADD);
        if (Program.current().has(Api.DISPLAY)) {
            Understudy silent = (Call call, Object receiver, Understudy.Original original) -> null;
            console.replacing(Api.DISPLAY, silent);
        }
        Dialogue game = console.type(List.of("3", "4", "0"));
        boolean made = game.calls(0).stream().anyMatch(call -> call.method().equals(Call.CONSTRUCTOR));
        boolean added = game.calls(2).stream()
                .anyMatch(call -> call.is(Api.ADD) && call.arguments().equals(List.of(4)) && call.within().isEmpty());
        if (!made || !added || game.waiting() || game.linesRead() < 3 || game.failure().isPresent()) {
            throw game.wrongAt(2, "did not add 4 and go on", "only 0 ends the game");
        }
        if (game.metKnownTrap()) {
            Program.current().note("See " + game.transcript(1).turns().size() + " turns of your game.");
        }
    }
}
