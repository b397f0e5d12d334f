package suite.hidden.pegjump;

import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import suite.visible.pegjump.Pegs;

/** The student's answers on all boards, asked once, smallest first, and shared by all the checks. */
final class AllAnswers {

    private static final int MOST_OVERRUNS = 12;
    private static final int MOST_PEGS_FOR_A_QUICK_LOOK = 4;
    private static final int ALWAYS_CONFIRMED = 8;
    private static final int THEN_CONFIRM_EVERY = 64;

    private final Program shared = Program.fresh();
    private final Map<Integer, Answer> answers = new LinkedHashMap<>();
    private Answer spoiled;
    private CheckFailure cutShort;
    private int mismatches;

    static AllAnswers ofStudent() {
        return Program.current().remember(AllAnswers.class, AllAnswers::new);
    }

    private AllAnswers() {
        BooleanSupplier outOfTime = shared.sweepClock();
        int overruns = 0;
        for (int board : Triangle.BOARDS) {
            if (shared.isQuickLook() && Integer.bitCount(board) > MOST_PEGS_FOR_A_QUICK_LOOK) {
                return;
            }
            Answer answer = on(board);
            overruns +=
                    answer.ended(Verdict.OVER_LIMIT) || answer.undecided() || answer.ended(Verdict.NOT_WRITTEN) ? 1 : 0;
            if (overruns == MOST_OVERRUNS) {
                cutShort = answer.explain();
                return;
            }
            if (outOfTime.getAsBoolean()) {
                cutShort = CheckFailure.cannotJudge(
                        "maxJump", "took too long over all the boards together", "each call was in time");
                return;
            }
        }
    }

    /** Returns the answer for a tidy array: sorted, and without repeats. */
    Answer on(int board) {
        if (!answers.containsKey(board)) {
            answers.put(board, ask(Triangle.pegs(board)));
        }
        return answers.get(board);
    }

    /** Asks so that no earlier call can have a part in a wrong answer. */
    Answer ask(int[] pegLoc) {
        if (spoiled != null) {
            return alone(pegLoc);
        }
        // A class loader for each board would take most of the time. So share one, and confirm mistakes in a fresh one.
        Answer answer = Answer.of(pegLoc, () -> Pegs.ask(shared, pegLoc));
        boolean cheap = answer.failure() == null || answer.ended(Verdict.THREW);
        if (answer.isRight()
                || (++mismatches > (cheap ? ALWAYS_CONFIRMED : 1) && mismatches % THEN_CONFIRM_EVERY != 0)) {
            return answer;
        }
        Answer alone = alone(pegLoc);
        if (!alone.sameAs(answer)) {
            spoiled = answer;
            answers.replaceAll((board, earlier) -> earlier.isRight() ? earlier : alone(earlier.pegLoc()));
        }
        return alone;
    }

    static Answer alone(int[] pegLoc) {
        return Answer.of(pegLoc, () -> Pegs.ask(Program.fresh(), pegLoc));
    }

    boolean reached(int board) {
        return answers.containsKey(board);
    }

    /** Returns the answers for the boards with pegs, smallest first. The empty array is a matter of input. */
    List<Answer> observed() {
        return answers.values().stream()
                .filter(answer -> answer.pegLoc().length > 0)
                .toList();
    }

    /** Returns an answer that earlier calls, on other objects, had changed. */
    Optional<Answer> spoiled() {
        return Optional.ofNullable(spoiled);
    }

    /** Returns why some boards were never asked. */
    Optional<CheckFailure> cutShort() {
        return Optional.ofNullable(cutShort);
    }
}
