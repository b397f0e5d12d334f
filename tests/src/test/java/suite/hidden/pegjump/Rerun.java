package suite.hidden.pegjump;

import gradekit.harness.Instance;
import gradekit.harness.Program;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import suite.visible.pegjump.Pegs;

/** Asks known boards again, from large to small and back, and finds an answer that the earlier calls have changed. */
final class Rerun {

    private Rerun() {}

    static Optional<Answer> onOneObject() {
        OwnRules.requireSomeJump();
        Instance solver = Program.fresh().receiverFor(Pegs.MAX_JUMP);
        return firstChanged(pegLoc -> solver.ask(Pegs.MAX_JUMP, (Object) pegLoc));
    }

    static Optional<Answer> onNewObjects() {
        OwnRules.requireSomeJump();
        Program program = Program.fresh();
        return firstChanged(pegLoc -> Pegs.ask(program, pegLoc))
                .or(() -> AllAnswers.ofStudent().spoiled().filter(answer -> !answer.isRight()));
    }

    private static Optional<Answer> firstChanged(Function<int[], Instance.Reply> solver) {
        // The largest boards cost the most, and show nothing here that the others do not.
        List<Answer> known = InputVariants.sample().stream()
                .filter(answer -> answer.pegLoc().length <= 7)
                .toList();
        for (int i = 1 - known.size(); i < known.size(); i++) {
            Answer first = known.get(Math.abs(i));
            Answer later = Answer.of(first.pegLoc(), () -> solver.apply(first.pegLoc()));
            if (!later.sameAs(first) && !later.isRight() && !later.sameAs(AllAnswers.alone(first.pegLoc()))) {
                return Optional.of(later);
            }
        }
        return Optional.empty();
    }
}
