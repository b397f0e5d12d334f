package suite.hidden.queens;

import static java.util.stream.Collectors.toSet;

import gradekit.harness.Diagnosis;
import gradekit.harness.Program;
import gradekit.harness.outcome.Mistake;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import suite.hidden.Words;
import suite.visible.queens.Square;

/** Recognises a known mistake by comparing the student's answers with those of a legal that makes it. */
final class LegalMistakes implements Diagnosis {

    private static final List<String> CRITERIA = List.of("queens.legal-lines", "queens.legal-diagonals");
    private static final Set<Line> RISING = Set.of(Line.UP_RIGHT, Line.DOWN_LEFT);
    private static final Set<Line> FALLING = Set.of(Line.UP_LEFT, Line.DOWN_RIGHT);

    /** A faulty idea of whether a queen attacks the observed square. The line is null if she truly does not. */
    private interface Model {
        boolean attacks(Observation seen, Square queen, Line line);
    }

    @Override
    public String exercise() {
        return "queens";
    }

    @Override
    public List<Mistake> mistakes(Program program) {
        LegalAnswers answers = LegalAnswers.ofStudent();
        if (answers.errors().isEmpty()) {
            return answers.sideEffect().filter(failure -> answers.changesTheBoard()).stream()
                    .map(
                            failure -> mistake(
                                    "legal-places-queen",
                                    "legal changes the board",
                                    "Your answers are right, but asking changes the board. Does legal do work that belongs to setQueen?"))
                    .toList();
        }
        return name(answers).stream().toList();
    }

    private static Optional<Mistake> name(LegalAnswers answers) {
        List<Observation> all = answers.all();
        if (all.stream()
                        .filter(seen -> seen.square().row() > 0 && seen.square().column() > 0)
                        .allMatch(seen -> seen.failure() == null
                                && seen.answer()
                                        == seen.position()
                                                .isFree(Square.at(
                                                        seen.square().row() - 1,
                                                        seen.square().column() - 1)))
                && all.stream().anyMatch(seen -> seen.square().row() > 1)
                && answers.errors().stream().anyMatch(Observation::isWrongAnswer)) {
            return Optional.of(
                    mistake(
                            "counts-from-1",
                            "Counts from 1",
                            "Away from row 0 and column 0, each answer is the right one for the square one up and one to the left. Do you count rows and columns from 1? The handout counts from 0."));
        }
        if (answers.errors().stream()
                .allMatch(seen -> seen.failure() != null && seen.failure().threw(IndexOutOfBoundsException.class))) {
            return Optional.of(
                    mistake(
                            "off-the-board",
                            "Reads off the board",
                            "Whenever legal answers, it is right, but it also reads outside the array. Is each index checked against both edges before it is used?"));
        }
        if (answers.errors().stream().anyMatch(seen -> seen.failure() != null)) {
            return Optional.empty();
        }
        if (all.stream().allMatch(seen -> seen.answer() == all.get(0).answer())) {
            return Optional.of(mistake(
                    "constant-legal",
                    "legal always gives the same answer",
                    "legal returns " + all.get(0).answer() + " for every square. Does it look at the board?"));
        }
        Set<Line> blind = EnumSet.allOf(Line.class);
        all.stream().filter(Observation::isRight).map(Observation::line).forEach(blind::remove);
        if (explains(all, (seen, queen, line) -> line != null && !blind.contains(line))) {
            return blindSpot(blind);
        }
        return models(answers.errors().stream()
                        .map(Observation::line)
                        .filter(Objects::nonNull)
                        .collect(toSet()))
                .entrySet()
                .stream()
                .filter(model -> explains(all, model.getValue()))
                .findFirst()
                .map(Map.Entry::getKey);
    }

    private static Optional<Mistake> blindSpot(Set<Line> blind) {
        Mistake mistake = null;
        if (blind.equals(Set.of(Line.HERE))) {
            mistake = mistake(
                    "own-square",
                    "Skips the square itself",
                    "A queen on square (i, j) itself is never seen. Does your code look at that square?");
        } else if (blind.equals(Set.of(Line.LEFT, Line.RIGHT))) {
            mistake = mistake(
                    "forgets-rows",
                    "Forgets the row",
                    "Queens in the same row are never seen. Do you look along row i?");
        } else if (blind.equals(Set.of(Line.UP, Line.DOWN))) {
            mistake = mistake(
                    "forgets-columns",
                    "Forgets the column",
                    "Queens in the same column are never seen. Do you look along column j?");
        } else if (blind.equals(RISING) || blind.equals(FALLING) || blind.equals(Line.DIAGONAL)) {
            String which = Map.of(RISING, "the rising diagonal (/)", FALLING, "the falling diagonal (\\)")
                    .getOrDefault(blind, "the diagonals");
            mistake = mistake(
                    "missing-diagonal",
                    "A diagonal is missing",
                    "Queens on " + which + " are never seen. Do you check both diagonals?");
        } else if (!blind.contains(Line.HERE)) {
            String where = Words.list(blind.stream()
                    .map(line ->
                            line.name().toLowerCase(Locale.ROOT).replaceFirst("(.*)_(.*)", "diagonally $1 to the $2"))
                    .toList());
            mistake = mistake(
                    "looks-one-way",
                    "Does not look in every direction",
                    "Looking " + where
                            + " from the square, legal never sees a queen. Does it look both ways along each line?");
        }
        return Optional.ofNullable(mistake);
    }

    private static Map<Mistake, Model> models(Set<Line> flawed) {
        Map<Mistake, Model> models = new LinkedHashMap<>();
        models.put(
                mistake(
                        "last-queen-only",
                        "Remembers only the last queen",
                        "Only the queen that was placed last is ever seen. Does an earlier queen get lost, or does a later one overwrite the answer?"),
                (seen, queen, line) -> line != null
                        && seen.position().queens().indexOf(queen)
                                == seen.position().queens().size() - 1);
        String near = "A queen attacks from any distance. Where does your code limit it?";
        models.put(
                mistake(
                        "adjacent-only",
                        "Looks only at the neighbours",
                        "Only queens right next to the square are seen. " + near),
                (seen, queen, line) -> line != null && Line.distance(seen.square(), queen) <= 1);
        models.put(
                mistake(
                        "adjacent-only",
                        "Looks only at the neighbours",
                        "On a diagonal, only queens right next to the square are seen. " + near),
                (seen, queen, line) ->
                        line != null && (Line.STRAIGHT.contains(line) || Line.distance(seen.square(), queen) <= 1));
        models.put(
                mistake(
                        "long-diagonals-only",
                        "Knows only the two long diagonals",
                        "Only the two diagonals from corner to corner are checked. Do you follow the diagonals through row i, column j?"),
                (seen, queen, line) ->
                        line != null && (Line.STRAIGHT.contains(line) || onLongDiagonal(seen, queen, line)));
        models.put(
                mistake(
                        "wraps-around",
                        "Diagonals wrap around",
                        "A diagonal that leaves the board comes back on the other side. Do you use % where you should stop?"),
                (seen, queen, line) -> line != null || wraps(seen, queen));
        String which = flawed.contains(Line.HERE) ? "Queens" : "From some directions, queens";
        for (Edge edge : Edge.values()) {
            models.put(
                    mistake(
                            "misses-edge",
                            "Misses an edge of the board",
                            which + " in " + edge.words
                                    + " are missed. Does a loop start too late, or stop too early?"),
                    (seen, queen, line) -> line != null
                            && !(flawed.contains(line)
                                    && edge.holds.test(queen, seen.position().size() - 1)));
        }
        return models;
    }

    private enum Edge {
        TOP("row 0", (queen, last) -> queen.row() == 0),
        LEFT("column 0", (queen, last) -> queen.column() == 0),
        BOTTOM("the last row", (queen, last) -> queen.row() == last),
        RIGHT("the last column", (queen, last) -> queen.column() == last),
        FIRST("row 0 or column 0", (queen, last) -> queen.row() == 0 || queen.column() == 0),
        LAST("the last row or column", (queen, last) -> queen.row() == last || queen.column() == last);

        private final String words;
        private final BiPredicate<Square, Integer> holds;

        Edge(String words, BiPredicate<Square, Integer> holds) {
            this.words = words;
            this.holds = holds;
        }
    }

    private static boolean onLongDiagonal(Observation seen, Square queen, Line line) {
        return FALLING.contains(line)
                ? queen.row() == queen.column()
                : queen.row() + queen.column() == seen.position().size() - 1;
    }

    private static boolean wraps(Observation seen, Square queen) {
        int rows = queen.row() - seen.square().row();
        int columns = queen.column() - seen.square().column();
        return (rows - columns) % seen.position().size() == 0
                || (rows + columns) % seen.position().size() == 0;
    }

    private static boolean explains(List<Observation> all, Model model) {
        return all.stream()
                .allMatch(seen -> seen.answer()
                        == seen.position().queens().stream()
                                .noneMatch(queen -> model.attacks(seen, queen, Line.between(seen.square(), queen))));
    }

    private static Mistake mistake(String id, String title, String explanation) {
        return new Mistake(id, title, explanation, CRITERIA);
    }
}
