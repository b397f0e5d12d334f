package suite.hidden.pegjump;

import gradekit.harness.Program;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Other arrays for the same board. */
enum InputVariants {
    REPEATS,
    SHUFFLES;

    private static final int LONGEST_ARRAY = 10;
    private static final int NINE_PEGS = 0b11_1111_1110;

    private record Asked(Map<InputVariants, List<Answer>> answers) {}

    /** Returns boards of every size on which the student's program gave an answer that is worth comparing with. */
    static List<Answer> sample() {
        List<Answer> all = AllAnswers.ofStudent().observed();
        // A flawed search can depend on the order in which it meets the pegs. That is charged under best-order.
        boolean flawless = all.stream().allMatch(Answer::isRight);
        return all.stream()
                .filter(answer ->
                        answer.pegLoc().length == 2 || answer.board() % 31 == 0 || answer.board() == NINE_PEGS)
                .filter(answer -> answer.failure() == null && (flawless || !Rules.TRUE.orderMatters(answer.board())))
                .toList();
    }

    List<Answer> answers() {
        return Program.current()
                .remember(Asked.class, () -> new Asked(new EnumMap<>(InputVariants.class)))
                .answers
                .computeIfAbsent(this, InputVariants::ask);
    }

    private List<Answer> ask() {
        List<Answer> answers = new ArrayList<>();
        for (Answer tidy : sample()) {
            for (int[] pegLoc : this == REPEATS ? repeats(tidy.pegLoc()) : shuffles(tidy.pegLoc())) {
                answers.add(AllAnswers.ofStudent().ask(pegLoc));
                if (answers.get(answers.size() - 1).failure() != null) {
                    return answers;
                }
            }
        }
        return answers;
    }

    // The first hole twice in a row; the last one twice; and all of them over and over, up to ten entries.
    private static List<int[]> repeats(int[] pegs) {
        if (pegs.length == LONGEST_ARRAY) {
            return List.of();
        }
        return List.of(
                IntStream.concat(IntStream.of(pegs[0]), IntStream.of(pegs)).toArray(),
                IntStream.concat(IntStream.of(pegs), IntStream.of(pegs[pegs.length - 1]))
                        .toArray(),
                IntStream.range(0, LONGEST_ARRAY)
                        .map(i -> pegs[i % pegs.length])
                        .toArray());
    }

    private static List<int[]> shuffles(int[] pegs) {
        List<Integer> shuffled = new ArrayList<>(IntStream.of(pegs).boxed().toList());
        Collections.shuffle(shuffled, new Random(Triangle.board(pegs)));
        return List.of(
                IntStream.range(0, pegs.length)
                        .map(i -> pegs[pegs.length - 1 - i])
                        .toArray(),
                shuffled.stream().mapToInt(Integer::intValue).toArray());
    }
}
