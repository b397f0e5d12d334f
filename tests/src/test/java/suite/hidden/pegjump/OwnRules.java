package suite.hidden.pegjump;

import static java.util.stream.Collectors.toMap;

import gradekit.harness.Program;
import gradekit.harness.outcome.Credit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The jumps that the student's program believes in. Later criteria are judged by them, so a slip is charged once.
 *
 * @param exact whether a flawless search under these rules gives every answer that was observed
 */
record OwnRules(Rules rules, boolean exact) {

    // Two pegs that are neither neighbours nor on one line.
    private static final int FAR_APART = Triangle.board(0, 7);

    private static final Map<Jump, Integer> LONE_BOARDS =
            Rules.TRUE.jumps().stream().collect(toMap(jump -> jump, Rules.TRUE::boardForOnly));

    static final List<Jump> GENTLY_BENT = bent(1);
    static final List<Jump> SHARPLY_BENT = bent(2);

    static OwnRules ofStudent() {
        return Program.current().remember(OwnRules.class, () -> infer(AllAnswers.ofStudent()));
    }

    static int loneBoard(Jump jump) {
        return LONE_BOARDS.get(jump);
    }

    /** Fails unless the program tells a board with a jump from one without. A constant, a formula or a look-up does not. */
    static OwnRules requireSomeJump() {
        AllAnswers all = AllAnswers.ofStudent();
        if (ofStudent().rules.jumps().isEmpty()) {
            Answer still = all.on(FAR_APART);
            throw (still.isRight() ? all.on(Triangle.board(0, 1)) : still).explain();
        }
        return ofStudent();
    }

    /** Returns how much of the set of jumps is right. */
    Credit rightness() {
        int right = Rules.TRUE.jumps().size() - Rules.TRUE.beyond(rules).size();
        int invented = rules.beyond(Rules.TRUE).size();
        // Landing on a peg counts as much as one line too many.
        return new Credit(right, Rules.TRUE.jumps().size() + invented + (rules.landingChecked() ? 0 : 2));
    }

    private static OwnRules infer(AllAnswers all) {
        boolean seesNoJump = all.on(FAR_APART).is(0);
        Rules shown = new Rules(
                Rules.TRUE.jumps().stream()
                        .filter(jump -> seesNoJump && tellsFromStuckBoards(all, loneBoard(jump)))
                        .toList(),
                true);
        List<Answer> answers = all.observed();
        if (shown.jumps().isEmpty() || answers.stream().anyMatch(answer -> answer.failure() != null)) {
            return new OwnRules(shown, false);
        }
        Rules asShown = shown.jumps().equals(Rules.TRUE.jumps()) ? Rules.TRUE : shown;
        // There are hundreds of candidates, so they are made only when needed, likeliest first.
        Iterable<Supplier<Stream<Rules>>> candidates = List.of(
                () -> Stream.of(asShown, new Rules(shown.jumps(), false)),
                () -> Stream.of(shown.with(GENTLY_BENT), shown.with(GENTLY_BENT).with(SHARPLY_BENT)),
                () -> Program.current().isQuickLook() ? Stream.empty() : typos());
        for (Supplier<Stream<Rules>> kind : candidates) {
            Optional<Rules> fit = kind.get()
                    .filter(rules -> answers.stream().allMatch(answer -> answer.is(rules.longest(answer.board()))))
                    .findFirst();
            if (fit.isPresent()) {
                return new OwnRules(fit.get(), true);
            }
        }
        return new OwnRules(shown, false);
    }

    // A formula of the number of pegs finds a jump on this board too, but then on every board with as many.
    private static boolean tellsFromStuckBoards(AllAnswers all, int board) {
        return all.on(board).value() > 0
                && Triangle.BOARDS.stream()
                        .filter(other ->
                                Integer.bitCount(other) == Integer.bitCount(board) && Rules.TRUE.longest(other) == 0)
                        .anyMatch(other -> all.on(other).is(0));
    }

    // One hole of one line is mistyped, in a table of jumps or in a table of lines; or there is one line too many.
    private static Stream<Rules> typos() {
        Stream<Rules> mistyped = Rules.TRUE.jumps().stream()
                .flatMap(jump -> IntStream.range(0, Triangle.HOLES)
                        .filter(hole -> hole != jump.from() && hole != jump.over() && hole != jump.to())
                        .boxed()
                        .flatMap(hole -> Stream.of(
                                new Jump(jump.from(), jump.over(), hole),
                                new Jump(jump.from(), hole, jump.to()),
                                new Jump(hole, jump.over(), jump.to())))
                        .flatMap(typo -> Stream.of(
                                Rules.TRUE.without(List.of(jump)).with(List.of(typo)),
                                Rules.TRUE
                                        .without(List.of(jump, jump.reversed()))
                                        .with(List.of(typo, typo.reversed())))));
        Stream<Rules> added = GENTLY_BENT.stream()
                .flatMap(jump ->
                        Stream.of(Rules.TRUE.with(List.of(jump)), Rules.TRUE.with(List.of(jump, jump.reversed()))));
        return Stream.concat(mistyped, added);
    }

    private static List<Jump> bent(int sixths) {
        return Stream.of(Triangle.Direction.values())
                .flatMap(way ->
                        Stream.of(sixths, -sixths).flatMap(turn -> Triangle.jumps(way, way.turned(turn)).stream()))
                .toList();
    }
}
