package suite.hidden.queens;

import static java.util.Comparator.comparingLong;

import gradekit.harness.Instance;
import gradekit.harness.Picture;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import suite.visible.queens.Board;
import suite.visible.queens.Marks;
import suite.visible.queens.Square;

/**
 * Reads the student's display by difference. A lone queen is drawn on each square in turn; her spot is where that
 * picture differs from all the others. Labels, borders, counters and marks of attack are shared, so they drop out.
 */
final class Drawings {

    private final BoardBasics basics = BoardBasics.ofStudent();
    private final Program shared = Program.fresh();
    private final int size;
    private final boolean throughField;
    private final Map<Square, Picture> lone = new LinkedHashMap<>();
    private final Map<Square, Picture.Spot> spots = new LinkedHashMap<>();
    private final Picture empty;

    private record Read(Map<Integer, Drawings> bySize) {}

    /** Returns the drawings of a board of about this size. */
    static Drawings ofStudent(int wanted) {
        BoardBasics basics = BoardBasics.ofStudent();
        return Program.current()
                .remember(Read.class, () -> new Read(new HashMap<>()))
                .bySize
                .computeIfAbsent(
                        basics.near(wanted),
                        size -> basics.setQueenSound() ? new Drawings(size, false) : eitherWay(size));
    }

    // A faulty setQueen may still suit the student's display, as when both swap row and column.
    private static Drawings eitherWay(int size) {
        try {
            Drawings bySetQueen = new Drawings(size, false);
            bySetQueen.expectRowsDownward();
            bySetQueen.expectColumnsRightward();
            bySetQueen.expectEveryQueen(Position.peaceful(size, 3, 1));
            return bySetQueen;
        } catch (CheckFailure chargedElsewhere) {
            return new Drawings(size, true);
        }
    }

    private Drawings(int size, boolean throughField) {
        this.size = size;
        this.throughField = throughField;
        this.empty = draw(Position.of(size));
        sample().forEach(square -> lone.put(square, draw(Position.of(size, square))));
        lone.keySet().forEach(square -> locate(square).ifPresent(spot -> spots.put(square, spot)));
    }

    int size() {
        return size;
    }

    Board setUp(Position position) {
        return position.on(basics.program(shared), throughField);
    }

    Picture draw(Position position) {
        Instance.Reply reply = setUp(position).display();
        String printed = reply.printed().get();
        if (printed.isEmpty() && reply.value() instanceof String) {
            throw CheckFailure.cannotJudge(
                    "display()", "returns a String and prints nothing", "the handout says that it prints the board");
        }
        return Picture.of(printed);
    }

    /** Fails unless some queens can be found in the pictures, so that a constant earns nothing. */
    void requireSomeQueen() {
        if (spots.size() < Math.min(2, lone.size())) {
            expectEveryLoneQueen();
        }
    }

    void expectEveryQueenToChangeThePicture() {
        for (Square square : lone.keySet()) {
            if (lone.get(square).differences(empty).isEmpty()) {
                throw wrong(
                        Position.of(size, square),
                        lone.get(square),
                        empty.raw().isBlank() ? "printed nothing visible" : "printed the same as for an empty board",
                        "a queen should change the picture");
            }
        }
    }

    void expectEveryLoneQueen() {
        expectEveryQueenToChangeThePicture();
        for (Square square : lone.keySet()) {
            if (!spots.containsKey(square)) {
                throw unreadable(square);
            }
        }
    }

    void expectRowsDownward() {
        expectOrder(
                (a, b) ->
                        Integer.signum(spots.get(a).line() - spots.get(b).line()) == Integer.signum(a.row() - b.row()),
                "each line should show one row, with row 0 on top");
    }

    void expectColumnsRightward() {
        expectOrder(
                (a, b) -> a.row() != b.row()
                        || Integer.signum(spots.get(a).column() - spots.get(b).column())
                                == Integer.signum(a.column() - b.column()),
                "within a row, the columns should run from left to right");
    }

    /** Symbols are free, but a board of Qs with a gap for the queen is the wrong way round. */
    void expectNoQOnEmptySquares() {
        spots.forEach((square, spot) -> {
            if (isQ(empty.at(spot)) && !isQ(lone.get(square).at(spot))) {
                throw wrong(
                        Position.of(size, square),
                        lone.get(square),
                        "printed a Q for the empty squares",
                        "a Q means a queen");
            }
        });
    }

    /** Fails if rows are drawn more than once, or a queen is drawn beside the mark for an empty square. */
    void expectOneSquareForEachQueen() {
        Square most = Collections.max(spots.keySet(), comparingLong(this::linesWithHer));
        // A tall symbol is fine, since it takes as many lines on any square.
        long lines = linesWithHer(most);
        if (lines > 1 && spots.keySet().stream().anyMatch(square -> linesWithHer(square) < lines)) {
            throw wrong(
                    Position.of(size, most),
                    lone.get(most),
                    "showed her on " + lines + " lines",
                    "she stands in one row");
        }
        if (spots.keySet().stream()
                .allMatch(square -> Marks.isStillMarkedEmpty(empty, lone.get(square), spots.get(square)))) {
            throw wrong(
                    Position.of(size, most),
                    lone.get(most),
                    "printed her square as empty too",
                    "each square should show once");
        }
    }

    private long linesWithHer(Square square) {
        Picture picture = lone.get(square);
        return ownSpots(square).stream()
                .filter(spot -> picture.at(spot).equals(picture.at(spots.get(square))))
                .map(Picture.Spot::line)
                .distinct()
                .count();
    }

    void expectEveryQueen(Position position) {
        expectShown(position, draw(position));
    }

    void expectShown(Position position, Picture picture) {
        // A list of the queens may come before the board, and push it down.
        int extraLines = Math.max(
                0,
                picture.lines().size() - lone.values().iterator().next().lines().size());
        if (IntStream.rangeClosed(0, extraLines).noneMatch(shift -> shows(position, picture, shift))) {
            throw wrong(
                    position,
                    picture,
                    "did not show these queens, and only these",
                    "each should show where she stands");
        }
    }

    private boolean shows(Position position, Picture picture, int shift) {
        return spots.entrySet().stream().allMatch(entry -> {
            Picture.Spot spot = entry.getValue();
            String symbol = picture.at(new Picture.Spot(spot.line() + shift, spot.column()));
            return position.queens().contains(entry.getKey())
                    ? others(entry.getKey()).noneMatch(other -> other.at(spot).equals(symbol))
                    : !lone.get(entry.getKey()).at(spot).equals(symbol);
        });
    }

    // A large board is drawn only for the squares on its edges and its diagonal that tell the most.
    private List<Square> sample() {
        int last = size - 1;
        return Position.of(size).squares().stream()
                .filter(square -> size <= 8
                        || (Set.of(0, 1, last).contains(square.row())
                                && Set.of(0, 1, last - 1, last).contains(square.column())))
                .toList();
    }

    private List<Picture.Spot> ownSpots(Square square) {
        Picture picture = lone.get(square);
        return picture.differences(others(square).findFirst().orElse(empty)).stream()
                .filter(spot -> others(square).noneMatch(other -> other.at(spot).equals(picture.at(spot))))
                .toList();
    }

    private Optional<Picture.Spot> locate(Square square) {
        Picture picture = lone.get(square);
        List<Picture.Spot> own = ownSpots(square);
        return own.stream()
                .filter(spot -> isQ(picture.at(spot)))
                .findFirst()
                .or(() -> own.stream()
                        .filter(spot -> !picture.at(spot).equals(empty.at(spot)))
                        .findFirst())
                .or(() -> own.stream().findFirst());
    }

    private Stream<Picture> others(Square square) {
        return lone.entrySet().stream()
                .filter(entry -> !entry.getKey().equals(square))
                .map(Map.Entry::getValue);
    }

    private void expectOrder(BiPredicate<Square, Square> inOrder, String rule) {
        requireSomeQueen();
        for (Square a : spots.keySet()) {
            for (Square b : spots.keySet()) {
                if (!inOrder.test(a, b)) {
                    Picture.Spot first = spots.get(a);
                    String where = whereDrawn(a, b);
                    boolean transposed = spots.keySet().stream()
                            .allMatch(square -> Integer.signum(spots.get(square).line() - first.line())
                                    == Integer.signum(square.column() - a.column()));
                    throw CheckFailure.wrong("display()", "drew a queen on " + a + " " + where + " one on " + b, rule)
                            .hinting(transposed ? "Each line shows a column. Are the two indices swapped?" : "")
                            .showing(lone.get(a).evidence("With a queen on " + a + " it printed"))
                            .showing(lone.get(b).evidence("With a queen on " + b + " it printed"));
                }
            }
        }
    }

    private String whereDrawn(Square square, Square other) {
        Picture.Spot first = spots.get(square);
        Picture.Spot second = spots.get(other);
        if (first.line() != second.line()) {
            return first.line() < second.line() ? "above" : "below";
        } else if (square.row() != other.row()) {
            return "on the same line as";
        } else if (first.column() == second.column()) {
            return "in the same place as";
        }
        return first.column() < second.column() ? "to the left of" : "to the right of";
    }

    private CheckFailure unreadable(Square square) {
        Picture picture = lone.get(square);
        return lone.keySet().stream()
                .filter(other -> !other.equals(square)
                        && lone.get(other).differences(picture).isEmpty())
                .findFirst()
                .map(twin -> wrong(
                        Position.of(size, square),
                        picture,
                        "printed the same as for a queen on " + twin,
                        "each queen should show where she stands"))
                .orElseGet(() -> CheckFailure.cannotJudge(
                                "display()",
                                "printed something that the checks cannot read as a picture of the board",
                                "")
                        .hinting("Does your picture show a queen only where one stands?")
                        .showing(picture.evidence("For " + Position.of(size, square) + " it printed")));
    }

    private static CheckFailure wrong(Position position, Picture picture, String actual, String expected) {
        CheckFailure failure = CheckFailure.wrong("On " + position + ", display()", actual, expected)
                .showing(new Evidence.Grids(List.of(position.grid("The board"))));
        return picture.raw().isBlank() ? failure : failure.showing(picture.evidence("Your display printed"));
    }

    private static boolean isQ(String symbol) {
        return "Qq\u2655\u265b".indexOf(symbol.charAt(0)) >= 0;
    }
}
