package gradekit.harness.criteria;

import static java.util.stream.Collectors.joining;

import gradekit.harness.Dialogue;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.rubric.Comparison;
import gradekit.harness.run.Session;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The key {@code io}: one input is typed into {@code main}, and all that it prints is compared with a text. */
public record ExpectedOutput(String name, List<String> typed, String expected, Comparison compare)
        implements RubricCheck {
    private static final int LONGEST_QUOTE = 100;
    private static final int MOST_TURNS = 40;

    @Override
    public String title() {
        return "prints the right output for " + name;
    }

    @Override
    public String statement() {
        return "What `main` prints is compared with the expected output. " + compare.inWords();
    }

    /** Returns all that the open session's program prints for these lines. */
    public static String outputFor(List<String> typed) {
        return outputOf(play(typed));
    }

    /** Judges the open session's program. */
    public Outcome run() {
        try {
            Dialogue dialogue = play(typed);
            Evidence input = new Evidence.Text(
                    "The whole input, which your program did not read to its end",
                    Dialogue.excerpt(String.join("\n", typed)));
            return firstDifference(dialogue)
                    .map(wrong -> dialogue.linesRead() < typed.size() ? wrong.showing(input) : wrong)
                    .map(ExpectedOutput::shortened)
                    .orElse(Outcome.PASSED);
        } catch (CheckFailure noMain) {
            return noMain.outcome();
        }
    }

    private Optional<CheckFailure> firstDifference(Dialogue dialogue) {
        String printed = outputOf(dialogue);
        List<MatchResult> own = compare.piecesOf(printed);
        List<MatchResult> right = compare.piecesOf(expected);
        int same = 0;
        while (same < own.size()
                && same < right.size()
                && compare.same(own.get(same).group(), right.get(same).group())) {
            same++;
        }
        boolean wantsMore = same < right.size();
        String wanted = "it should print " + (wantsMore ? quoted(right.get(same)) : "no more");
        if (same == own.size()) {
            // The program may have crashed after all of its output was right.
            return wantsMore
                    ? Optional.of(dialogue.wrongAt(dialogue.linesRead(), "printed no more", wanted + " next"))
                    : dialogue.failure().map(crash -> dialogue.wrongAt(dialogue.linesRead(), "", ""));
        }
        MatchResult wrong = own.get(same);
        int number = 1 + StringUtils.countMatches(printed.substring(0, wrong.start()), '\n');
        String lines = "Yours:    " + lineOf(wrong, printed)
                + (wantsMore ? "\nExpected: " + lineOf(right.get(same), expected) : "");
        return Optional.of(dialogue.wrongAt(stepAt(wrong.start(), dialogue), "printed " + quoted(wrong), wanted)
                .showing(new Evidence.Text("The first difference, in line " + number + " of your output", lines)));
    }

    private static Outcome shortened(CheckFailure wrong) {
        Failure full = wrong.failure();
        List<Evidence> shown =
                full.evidence().stream().map(ExpectedOutput::lastTurns).toList();
        return Outcome.failed(
                wrong.verdict(),
                new Failure(
                        full.call(),
                        full.actual(),
                        full.expected(),
                        full.line(),
                        shown,
                        full.hint(),
                        full.headline(),
                        full.withoutInput()));
    }

    private static Evidence lastTurns(Evidence evidence) {
        if (!(evidence instanceof Evidence.Transcript all) || all.turns().size() <= MOST_TURNS) {
            return evidence;
        }
        Stream<Evidence.Turn> last = all.turns().stream().skip(all.turns().size() - MOST_TURNS);
        return new Evidence.Transcript(Stream.concat(Stream.of(new Evidence.Turn(false, "[... earlier lines]\n")), last)
                .toList());
    }

    private static Dialogue play(List<String> typed) {
        Session.current().folder().reset();
        return Program.fresh().console().redirected().type(typed);
    }

    private static String outputOf(Dialogue dialogue) {
        return IntStream.rangeClosed(0, dialogue.linesRead())
                .mapToObj(step -> shown(dialogue, step))
                .collect(joining());
    }

    private static String shown(Dialogue dialogue, int step) {
        return dialogue.shown(step).replaceAll("\r\n?", "\n");
    }

    private static int stepAt(int position, Dialogue dialogue) {
        int step = 0;
        int end = shown(dialogue, 0).length();
        while (end <= position && step < dialogue.linesRead()) {
            end += shown(dialogue, ++step).length();
        }
        return step;
    }

    private static String quoted(MatchResult piece) {
        return piece.group().isEmpty()
                ? "an empty line"
                : '"' + StringUtils.abbreviate(piece.group(), LONGEST_QUOTE) + '"';
    }

    private static String lineOf(MatchResult piece, String text) {
        int start = text.lastIndexOf('\n', piece.start() - 1) + 1;
        String line = StringUtils.substringBefore(text.substring(start), '\n');
        return StringUtils.abbreviate(line, Math.max(0, piece.start() - start - LONGEST_QUOTE / 2), LONGEST_QUOTE);
    }
}
