package suite.hidden.pegjump;

import gradekit.harness.Criterion;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Criterion("pegjump.jumps")
class JumpsTest {

    private static final List<Integer> STUCK = Triangle.BOARDS.stream()
            .filter(board -> board != 0 && Rules.TRUE.longest(board) == 0)
            .toList();

    @Test
    void jumpsDownAndLeft() {
        expectJumps(Triangle.Direction.DOWN_LEFT);
    }

    @Test
    void jumpsDownAndRight() {
        expectJumps(Triangle.Direction.DOWN_RIGHT);
    }

    @Test
    void jumpsUpAndLeft() {
        expectJumps(Triangle.Direction.UP_LEFT);
    }

    @Test
    void jumpsUpAndRight() {
        expectJumps(Triangle.Direction.UP_RIGHT);
    }

    @Test
    void jumpsLeft() {
        expectJumps(Triangle.Direction.LEFT);
    }

    @Test
    void jumpsRight() {
        expectJumps(Triangle.Direction.RIGHT);
    }

    @Test
    void noJumpBends() {
        expectNoJump(board -> !hasBlockedJump(board) && hasNeighbours(board));
    }

    @Test
    void noJumpCrossesAnEmptyHole() {
        expectNoJump(board -> !hasNeighbours(board));
    }

    @Test
    void noJumpLandsOnAPeg() {
        OwnRules own = OwnRules.requireSomeJump();
        boolean onlyBends = own.exact() && own.rules().landingChecked() && bendsAreCharged(own);
        expectNoJump(board -> hasBlockedJump(board) && !onlyBends);
    }

    private static boolean bendsAreCharged(OwnRules own) {
        return STUCK.stream()
                .anyMatch(board -> !hasBlockedJump(board) && own.rules().longest(board) > 0);
    }

    private static void expectJumps(Triangle.Direction direction) {
        Rules own = OwnRules.requireSomeJump().rules();
        AllAnswers all = AllAnswers.ofStudent();
        for (Jump jump : direction.jumps()) {
            Answer answer = all.on(OwnRules.loneBoard(jump));
            if (!own.jumps().contains(jump) || !(answer.isRight() || answer.is(own.longest(answer.board())))) {
                // A jump that lands in the wrong hole shows only on a larger board.
                throw Stream.concat(Stream.of(answer), all.observed().stream())
                        .filter(other -> !other.isRight())
                        .findFirst()
                        .orElseThrow()
                        .explain();
            }
        }
    }

    private static void expectNoJump(IntPredicate kind) {
        OwnRules.requireSomeJump();
        for (int board : STUCK) {
            if (kind.test(board) && !AllAnswers.ofStudent().on(board).isRight()) {
                throw AllAnswers.ofStudent().on(board).explain();
            }
        }
    }

    private static boolean hasBlockedJump(int board) {
        return Rules.TRUE.jumps().stream().anyMatch(jump -> jump.hasPegs(board));
    }

    private static boolean hasNeighbours(int board) {
        return OwnRules.SHARPLY_BENT.stream().anyMatch(jump -> jump.hasPegs(board));
    }
}
