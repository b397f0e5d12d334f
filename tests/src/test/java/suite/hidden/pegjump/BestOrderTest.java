package suite.hidden.pegjump;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import gradekit.harness.Criterion;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Credit;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

/** Between them, these checks hold every board that has a peg. */
@Criterion("pegjump.best-order")
class BestOrderTest {

    @Test
    void boardsOnWhichEveryOrderIsAsGood() {
        expectLongestGames(board -> !Rules.TRUE.orderMatters(board));
    }

    @Test
    void choicesAmongUpToFourPegs() {
        expectLongestGames(board -> Rules.TRUE.orderMatters(board) && Integer.bitCount(board) <= 4);
    }

    @Test
    void choicesAmongFiveOrSixPegs() {
        expectLongestGames(
                board -> Rules.TRUE.orderMatters(board) && Set.of(5, 6).contains(Integer.bitCount(board)));
    }

    @Test
    void choicesAmongSevenPegsOrMore() {
        expectLongestGames(board -> Rules.TRUE.orderMatters(board) && Integer.bitCount(board) >= 7);
    }

    private static void expectLongestGames(IntPredicate group) {
        OwnRules own = OwnRules.requireSomeJump();
        AllAnswers all = AllAnswers.ofStudent();
        List<Integer> boards = Triangle.BOARDS.stream()
                .filter(board -> board != 0 && group.test(board))
                .toList();
        List<Answer> answers = boards.stream().filter(all::reached).map(all::on).toList();
        List<Answer> missed = answers.stream()
                .filter(answer -> !answer.isRight() && !answer.is(own.rules().longest(answer.board())))
                .toList();
        Optional<CheckFailure> cutShort = all.cutShort().filter(why -> answers.size() < boards.size());

        Optional<CheckFailure> failure = missed.stream()
                .filter(Answer::undecided)
                .findFirst()
                .map(Answer::explain)
                .or(() -> cutShort.filter(why -> why.verdict().undecided()))
                .or(() -> missed.stream().findFirst().map(Answer::explain))
                .or(() -> cutShort);
        if (failure.isPresent()) {
            if (!followsAJump(all)) {
                throw failure.get();
            }
            // Only what is better than a guess counts, and a group with a miss earns half at most.
            long guessed = rightByGuessing(boards, own.rules());
            Credit share = new Credit(
                    Math.max(0, answers.size() - missed.size() - guessed), Math.max(1, boards.size() - guessed));
            throw failure.get().earning(share.times(Credit.HALF).times(own.rightness()));
        }
        Optional<Answer> byTheirRules =
                all.observed().stream().filter(answer -> !answer.isRight()).findFirst();
        if (byTheirRules.isPresent() && own.rightness().part() < own.rightness().whole()) {
            throw byTheirRules.get().explain().earning(own.rightness());
        }
    }

    // A guess gives the commonest answer for the group.
    private static long rightByGuessing(List<Integer> boards, Rules rules) {
        return Collections.max(
                boards.stream().collect(groupingBy(rules::longest, counting())).values());
    }

    // Only a program that makes a jump can find a second one that the first has made possible.
    private static boolean followsAJump(AllAnswers all) {
        return all.observed().stream()
                .anyMatch(answer ->
                        answer.value() > Rules.TRUE.possible(answer.board()).size()
                                && answer.value() <= Rules.TRUE.longest(answer.board()));
    }
}
