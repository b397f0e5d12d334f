package suite.hidden.pegjump;

import static java.util.stream.Collectors.toSet;

import gradekit.harness.Diagnosis;
import gradekit.harness.Program;
import gradekit.harness.outcome.Mistake;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import suite.hidden.Words;

/** Recognises a known mistake by comparing the student's answers with those of a solver that makes it. */
final class PegMistakes implements Diagnosis {

    private static final List<String> JUMPS = List.of("pegjump.examples", "pegjump.jumps", "pegjump.best-order");
    private static final List<String> SEARCH = List.of("pegjump.examples", "pegjump.best-order");
    private static final List<String> ALL = Stream.concat(JUMPS.stream(), Stream.of("pegjump.input", "pegjump.reuse"))
            .toList();

    @Override
    public String exercise() {
        return "pegjump";
    }

    @Override
    public List<Mistake> mistakes(Program program) {
        List<Answer> answers = AllAnswers.ofStudent().observed();
        if (!answers.stream().allMatch(Answer::isRight)) {
            return withoutAGame(answers).or(PegMistakes::wrongJumps).or(() -> wrongSearch(answers)).stream()
                    .toList();
        }
        return Stream.of(crashOnEmpty(), toggling(), neverReset())
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Mistake> withoutAGame(List<Answer> answers) {
        List<Answer> wrong =
                answers.stream().filter(answer -> !answer.isRight()).toList();
        if (wrong.stream().allMatch(answer -> answer.threw(StackOverflowError.class))
                && answers.stream().allMatch(answer -> answer.isRight() == (Rules.TRUE.longest(answer.board()) == 0))) {
            return named(
                    "endless-recursion",
                    "The search never ends",
                    ALL,
                    "On every board that has a jump, your search calls itself for ever. Does a jump remove the peg that it passes over?");
        }
        if (answers.stream().allMatch(answer -> answer.is(answers.get(0).value()))) {
            return wrong.stream().allMatch(Answer::printedTheRightAnswer)
                    ? named(
                            "prints-answer",
                            "Prints the answer instead of returning it",
                            ALL,
                            "maxJump prints the right answer, but always returns "
                                    + answers.get(0).value() + ". Can you return what you print?")
                    : named(
                            "constant-answer",
                            "Always gives the same answer",
                            ALL,
                            "maxJump returns " + answers.get(0).value()
                                    + " for every board. Can you start with one jump on a board of two pegs?");
        }
        Set<Integer> examples = Set.of(Triangle.board(0, 2, 4, 7), Triangle.board(0, 2, 3, 4, 5, 8));
        if (answers.stream()
                .allMatch(answer -> examples.contains(answer.board())
                        ? answer.isRight()
                        : answer.is(answers.get(0).value()))) {
            return named(
                    "examples-only",
                    "Knows only the examples",
                    ALL,
                    "maxJump gives one and the same answer for every board but the two examples. Can it play the game instead?");
        }
        if (explains(answers, board -> Integer.bitCount(board) - 1)) {
            return named(
                    "pegs-minus-one",
                    "Counts pegs instead of jumps",
                    ALL,
                    "Your answer is always the number of pegs minus one. What if the pegs are too far apart to jump?");
        }
        if (explains(answers, board -> Rules.TRUE.longest((1 << Integer.bitCount(board)) - 1))) {
            return named(
                    "index-for-hole",
                    "Takes the index for the hole",
                    ALL,
                    "Your answers are those for pegs in the holes 0, 1, 2 and so on. Do you use i where you mean pegLoc[i]?");
        }
        return Optional.empty();
    }

    private static Optional<Mistake> wrongJumps() {
        OwnRules own = OwnRules.ofStudent();
        Set<Jump> missing = new LinkedHashSet<>(Rules.TRUE.beyond(own.rules()));
        List<Jump> invented = own.rules().beyond(Rules.TRUE);
        if (!own.exact() || (!missing.isEmpty() && (!own.rules().landingChecked() || invented.size() > 2))) {
            return Optional.empty();
        }
        if (!own.rules().landingChecked()) {
            return solver(
                    "landing-unchecked",
                    "Jumps onto a peg",
                    JUMPS,
                    "that lets a peg land on another. Do you check that the third hole is empty?");
        }
        if (invented.size() > 2) {
            return solver(
                    "bent-jumps",
                    "Allows jumps that bend",
                    JUMPS,
                    "that lets a jump bend. Do you check that the three holes are on one straight line?");
        }
        if (!invented.isEmpty()) {
            String inPlaceOf = missing.isEmpty() ? "" : " in place of " + Words.list(missing);
            return solver(
                    "wrong-landing",
                    "A wrong entry among the jumps",
                    JUMPS,
                    "that allows the jump" + (invented.size() == 1 ? " " : "s ") + Words.list(invented) + inPlaceOf
                            + ". Those holes are not three neighbours in a straight line. Where does your code allow that?");
        }
        if (missing.equals(matching(jump -> jump.to() == 0))) {
            return solver(
                    "no-landing-on-0",
                    "Never lands on hole 0",
                    JUMPS,
                    "that never lands on hole 0. Does 0 also stand for \"no hole\" in your code?");
        }
        if (missing.equals(matching(jump -> Math.abs(jump.from() - jump.to()) == 2))) {
            return solver(
                    "no-sideways-jumps",
                    "No sideways jumps",
                    JUMPS,
                    "without sideways jumps. Does your code know the lines 3-4-5, 6-7-8 and 7-8-9?");
        }
        if (missing.size() == 9 && missing.stream().noneMatch(jump -> missing.contains(jump.reversed()))) {
            return solver(
                    "one-way-jumps",
                    "Jumps each line one way only",
                    JUMPS,
                    "that jumps each line one way only. Do you try it from both ends?");
        }
        if (missing.size() > 6) {
            return Optional.empty();
        }
        return solver(
                "missing-jump",
                "A jump is missing",
                JUMPS,
                "without the jump" + (missing.size() == 1 ? " " : "s ") + Words.list(missing)
                        + ". Can you find the gap in your code?");
    }

    private static Optional<Mistake> wrongSearch(List<Answer> answers) {
        if (explains(answers, Rules.TRUE::shortest)) {
            return solver(
                    "shortest-game",
                    "Finds the shortest game",
                    SEARCH,
                    "that looks for the shortest game. Does it try every jump, and keep the largest result?");
        }
        if (explains(answers, board -> Rules.TRUE.possible(board).size())) {
            return solver(
                    "opening-moves",
                    "Counts the opening moves",
                    SEARCH,
                    "that counts the jumps that could come first. Do you make a jump, and go on from the new board?");
        }
        if (explains(answers, PegMistakes::sumOfBranches)) {
            return solver(
                    "sums-branches",
                    "Adds up the branches",
                    SEARCH,
                    "that adds up all the games that it tries. Do you add where you should keep the largest?");
        }
        if (explains(answers, board -> longestChain(board, -1))) {
            return solver(
                    "one-peg-moves",
                    "Lets only one peg move",
                    SEARCH,
                    "that lets only one peg move. After a jump, do you try all the pegs again?");
        }
        if (answers.stream()
                .allMatch(answer ->
                        answer.failure() == null && Rules.TRUE.someGameLasts(answer.board(), answer.value()))) {
            return named(
                    "one-line-of-play",
                    "Does not compare all orders of jumps",
                    SEARCH,
                    "Each of your answers is the length of a finished game, but not always of the longest."
                            + " Do you try every jump and keep the best result? After one try, is the board exactly as it was before?");
        }
        return Optional.empty();
    }

    private static Optional<Mistake> crashOnEmpty() {
        return named(
                        "crashes-on-empty",
                        "Crashes on the empty array",
                        List.of("pegjump.input"),
                        "Every board with a peg is right; only the empty array goes wrong. Do you read pegLoc[0] without looking at the length?")
                .filter(mistake -> AllAnswers.ofStudent().on(0).threw(IndexOutOfBoundsException.class));
    }

    private static Optional<Mistake> toggling() {
        List<Answer> answers = InputVariants.REPEATS.answers();
        boolean toggles = !answers.stream().allMatch(Answer::isRight)
                && answers.stream()
                        .allMatch(answer -> answer.is(Rules.TRUE.longest(
                                IntStream.of(answer.pegLoc()).reduce(0, (board, hole) -> board ^ 1 << hole))));
        return solver(
                        "duplicates-toggle",
                        "A repeated hole removes its peg",
                        List.of("pegjump.input"),
                        "for which a hole that is named twice is empty. Do you flip a hole where you should fill it?")
                .filter(mistake -> toggles);
    }

    private static Optional<Mistake> neverReset() {
        return Rerun.onOneObject()
                .filter(later -> later.value() > Rules.TRUE.longest(later.board()))
                .flatMap(
                        later -> named(
                                "never-reset",
                                "Keeps a result from an earlier call",
                                List.of("pegjump.reuse"),
                                "Every first call is right, but a later one can be too high. Does anything keep its value from one call to the next?"));
    }

    private static int sumOfBranches(int board) {
        return Rules.TRUE.possible(board).stream()
                .mapToInt(jump -> 1 + sumOfBranches(jump.after(board)))
                .sum();
    }

    private static int longestChain(int board, int peg) {
        return Rules.TRUE.possible(board).stream()
                .filter(jump -> peg < 0 || jump.from() == peg)
                .mapToInt(jump -> 1 + longestChain(jump.after(board), jump.to()))
                .max()
                .orElse(0);
    }

    private static Set<Jump> matching(Predicate<Jump> test) {
        return Rules.TRUE.jumps().stream().filter(test).collect(toSet());
    }

    private static boolean explains(List<Answer> answers, IntUnaryOperator model) {
        return answers.stream().allMatch(answer -> answer.is(model.applyAsInt(answer.board())));
    }

    private static Optional<Mistake> solver(String id, String title, List<String> criteria, String kind) {
        return named(id, title, criteria, "Your answers are those of a solver " + kind);
    }

    private static Optional<Mistake> named(String id, String title, List<String> criteria, String explanation) {
        return Optional.of(new Mistake(id, title, explanation, criteria));
    }
}
