package suite.hidden.queens;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import java.util.stream.Stream;
import suite.visible.queens.QueensApi;
import suite.visible.queens.Square;

/** What the student's legal said about one square, or how it failed. */
record Observation(Position position, Square square, boolean free, boolean answer, CheckFailure failure) {

    boolean isRight() {
        return failure == null && answer == free;
    }

    boolean isWrongAnswer() {
        return failure == null && answer != free;
    }

    /** Returns the line of attack, if there is one queen and she attacks the square. */
    Line line() {
        return position.queens().size() == 1
                ? Line.between(square, position.queens().get(0))
                : null;
    }

    int distance() {
        return Line.distance(square, position.queens().get(0));
    }

    Stream<Line> lines() {
        return position.attackers(square).stream().map(queen -> Line.between(square, queen));
    }

    CheckFailure explain() {
        if (failure != null && (failure.verdict().undecided() || failure.verdict() == Verdict.NOT_WRITTEN)) {
            return failure;
        }
        String why = position.attackers(square).stream()
                .findFirst()
                .map(queen -> (queen.equals(square) ? "a queen " : "the queen on " + queen + " ")
                        + Line.between(square, queen).phrase)
                .orElse("no queen attacks that square");
        String call = "On " + position + ", " + QueensApi.LEGAL.call(square.row(), square.column());
        CheckFailure told = failure == null
                ? CheckFailure.wrong(call, "returned " + answer, "")
                : failure.describedAs(Failure.of(call, failure.failure().actual(), "")
                        .at(failure.failure().line())
                        .hinting(failure.failure().hint()));
        return told.expecting(failure == null ? why : "it should return " + free)
                .showing(position.drawing(square));
    }
}
