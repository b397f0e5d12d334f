package suite.hidden.queens;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Credit;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import suite.visible.queens.Board;
import suite.visible.queens.QueensApi;
import suite.visible.queens.Square;

/** The student's legal, asked once about every square of many positions, smallest first, at sizes 1 to 12. */
final class LegalAnswers {

    private static final int MOST_OVERRUNS = 40;
    private static final int EVERY_QUEEN_UP_TO = 5;
    private static final Map<Integer, List<Position>> POSITIONS =
            BoardBasics.ALL_SIZES.stream().collect(toMap(size -> size, LegalAnswers::positions));

    private final BoardBasics basics = BoardBasics.ofStudent();
    private final Program shared = Program.fresh();
    private final boolean throughField;
    private final List<Observation> all = new ArrayList<>();
    private final List<Observation> errors = new ArrayList<>();
    private final CheckFailure sideEffect;
    private boolean changesTheBoard;

    static LegalAnswers ofStudent() {
        return Program.current().remember(LegalAnswers.class, () -> {
            if (BoardBasics.ofStudent().setQueenSound()) {
                return new LegalAnswers(false);
            }
            // A faulty setQueen may still suit the student's legal, as when both swap row and column.
            LegalAnswers byField = new LegalAnswers(true);
            try {
                LegalAnswers bySetQueen = byField.errors.isEmpty() ? byField : new LegalAnswers(false);
                return bySetQueen.errors.size() < byField.errors.size() ? bySetQueen : byField;
            } catch (CheckFailure chargedElsewhere) {
                return byField;
            }
        });
    }

    private LegalAnswers(boolean throughField) {
        this.throughField = throughField;
        this.sideEffect = findSideEffect();
        int overruns = 0;
        for (int size : shared.isQuickLook() ? List.of(basics.near(4)) : basics.sizes()) {
            for (Position position : POSITIONS.get(size)) {
                Board board = setUp(position);
                for (Square square : position.squares()) {
                    Observation seen = observe(sideEffect == null ? board : setUp(position), position, square);
                    all.add(seen);
                    if (!seen.isRight()) {
                        errors.add(seen);
                    }
                    if (seen.failure() != null
                            && seen.failure().verdict() != Verdict.THREW
                            && ++overruns == MOST_OVERRUNS) {
                        return;
                    }
                }
            }
        }
    }

    List<Observation> all() {
        return all;
    }

    List<Observation> errors() {
        return errors;
    }

    Optional<CheckFailure> sideEffect() {
        return Optional.ofNullable(sideEffect);
    }

    boolean changesTheBoard() {
        return changesTheBoard;
    }

    /** Fails unless legal says no to some attack along these lines, and does not say no to everything. */
    void requireYesAndNo(Set<Line> lines) {
        if (errors.isEmpty()) {
            return;
        }
        boolean saysNo =
                all.stream().anyMatch(seen -> seen.isRight() && seen.line() != null && lines.contains(seen.line()));
        boolean saysMore = all.stream().anyMatch(seen -> seen.free() && !seen.isWrongAnswer());
        if (!saysNo || !saysMore) {
            throw errors.stream()
                    .filter(seen -> saysNo ? seen.free() : seen.line() != null && lines.contains(seen.line()))
                    .findFirst()
                    .orElse(errors.get(0))
                    .explain();
        }
    }

    /** Fails on the smallest error of a kind. */
    void expectNo(Predicate<Observation> kind) {
        Optional<Observation> error = errors.stream().filter(kind).findFirst();
        if (error.isPresent()) {
            throw error.get().explain();
        }
    }

    /** Fails on a missed attack by a lone queen. A crash counts here only if no such attack is ever seen. */
    void expectSeen(Predicate<Observation> attack) {
        if (!errors.isEmpty()) {
            Predicate<Observation> lone = seen -> seen.line() != null && attack.test(seen);
            boolean everSeen = all.stream().anyMatch(seen -> seen.isRight() && lone.test(seen));
            expectNo(lone.and(seen -> seen.isWrongAnswer()
                    || !everSeen
                    || seen.failure().verdict().undecided()));
            // The questions were cut short before they came to such an attack.
            expectNo(seen -> !everSeen && seen.failure() != null);
            expectFewCrashes(lone);
            // A legal that refuses many free squares would have refused these by chance.
            keepShareRight(LegalAnswers::isFreeBesideAQueen);
        }
    }

    /** For a check that a legal would pass by looking at nothing. It earns as much as legal tells these attacks from none. */
    void discountChance(Set<Line> lines) {
        keepShareRight(LegalAnswers::isFreeBesideAQueen);
        keepShareRight(seen -> seen.line() != null && lines.contains(seen.line()));
    }

    // A few wrong answers are charged once, by their own check.
    private void keepShareRight(Predicate<Observation> kind) {
        List<Observation> wrong =
                errors.stream().filter(kind.and(Observation::isWrongAnswer)).toList();
        long asked = wrong.isEmpty() ? 0 : all.stream().filter(kind).count();
        if (wrong.size() * 4L > asked) {
            throw wrong.get(0).explain().earning(new Credit(asked - wrong.size(), asked));
        }
    }

    private static boolean isFreeBesideAQueen(Observation seen) {
        return seen.free() && !seen.position().queens().isEmpty();
    }

    /** A few crashes are charged once, by their own check. Where there are many, a check keeps the share that is answered. */
    void expectFewCrashes(Predicate<Observation> kind) {
        List<Observation> crashes =
                errors.stream().filter(seen -> seen.failure() != null).toList();
        Optional<Observation> first = crashes.stream().filter(kind).findFirst();
        if (crashes.size() * 10 > all.size() && first.isPresent()) {
            throw first.get().explain().earning(new Credit(all.size() - crashes.size(), all.size()));
        }
    }

    /** Returns a test for errors among several queens that the errors with one queen do not account for. */
    Predicate<Observation> missedAmongSeveral(Set<Line> lines) {
        Set<Line> unsound =
                errors.stream().map(Observation::line).filter(Objects::nonNull).collect(toSet());
        return seen -> seen.isWrongAnswer()
                && seen.position().queens().size() > 1
                && seen.lines().anyMatch(line -> lines.contains(line) && !unsound.contains(line));
    }

    private Board setUp(Position position) {
        return position.on(basics.program(shared), throughField);
    }

    private static Observation observe(Board board, Position position, Square square) {
        try {
            return new Observation(position, square, position.isFree(square), board.legal(square), null);
        } catch (CheckFailure failure) {
            return new Observation(position, square, position.isFree(square), false, failure);
        }
    }

    // A side effect shows in the array, or in an answer that differs from the one that a new board gives.
    private CheckFailure findSideEffect() {
        Position position = Position.of(basics.near(4), Square.at(0, Math.min(1, basics.near(4) - 1)));
        Board board = setUp(position);
        Set<Square> before = board.queens();
        for (int round = 0; round < 2; round++) {
            for (Square square : position.squares()) {
                Observation seen = observe(board, position, square);
                if (seen.failure() != null && seen.failure().verdict() != Verdict.THREW) {
                    return null;
                }
                String call = "On " + position + ", " + QueensApi.LEGAL.call(square.row(), square.column());
                if (!board.queens().equals(before)) {
                    changesTheBoard = true;
                    Position after = new Position(position.size(), List.copyOf(board.queens()));
                    return CheckFailure.wrong(call, "changed the board", "it should only look")
                            .showing(new Evidence.Grids(List.of(position.grid("Before"), after.grid("After"))));
                }
                if (seen.isWrongAnswer()
                        && observe(setUp(position), position, square).isRight()) {
                    return CheckFailure.wrong(
                                    call,
                                    "was right as a first call and wrong after other calls",
                                    "legal should change nothing")
                            .hinting("Does a field keep a value from one call of legal to the next?");
                }
            }
        }
        return null;
    }

    // On large boards, the corners, a square on each edge and one inside stand for all the squares.
    private static List<Position> positions(int size) {
        int last = size - 1;
        List<Square> lone = size <= EVERY_QUEEN_UP_TO
                ? Position.of(size).squares()
                : List.of(
                        Square.at(0, 0),
                        Square.at(0, last),
                        Square.at(last, 0),
                        Square.at(last, last),
                        List.of(Square.at(0, 2), Square.at(3, 0), Square.at(last, 1), Square.at(2, last))
                                .get(size % 4),
                        Square.at(size / 2, size / 2 - 1));
        List<Position> positions = new ArrayList<>(List.of(Position.of(size)));
        lone.forEach(queen -> positions.add(Position.of(size, queen)));
        if (size >= 4) {
            positions.add(Position.peaceful(size, 2, size));
            positions.add(Position.peaceful(size, size, -size));
        }
        return positions;
    }
}
