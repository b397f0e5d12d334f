package gradekit.harness.criteria;

import gradekit.harness.Dialogue;
import gradekit.harness.Program;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.rubric.Comparison;
import gradekit.harness.run.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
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
        Outcome outcome = compared();
        Failure failure = outcome.failure();
        if (failure == null) {
            return outcome;
        }
        List<Evidence> shown =
                failure.evidence().stream().map(ExpectedOutput::shortened).toList();
        return Outcome.failed(
                outcome.verdict(),
                new Failure(
                        failure.call(),
                        failure.actual(),
                        failure.expected(),
                        failure.line(),
                        shown,
                        failure.hint(),
                        failure.headline(),
                        failure.withoutInput()));
    }

    private static Evidence shortened(Evidence evidence) {
        if (!(evidence instanceof Evidence.Transcript all) || all.turns().size() <= MOST_TURNS) {
            return evidence;
        }
        List<Evidence.Turn> turns = new ArrayList<>(
                all.turns().subList(all.turns().size() - MOST_TURNS, all.turns().size()));
        turns.add(0, new Evidence.Turn(false, "[... earlier lines]\n"));
        return new Evidence.Transcript(turns);
    }

    private Outcome compared() {
        try {
            Dialogue dialogue = play(typed);
            String printed = outputOf(dialogue);
            List<MatchResult> own = compare.piecesOf(printed);
            List<MatchResult> right = compare.piecesOf(expected);
            int same = 0;
            while (same < own.size()
                    && same < right.size()
                    && compare.same(own.get(same).group(), right.get(same).group())) {
                same++;
            }
            if (same == own.size() && same == right.size()) {
                return dialogue.failure().isEmpty()
                        ? Outcome.PASSED
                        : dialogue.wrongAt(dialogue.linesRead(), "", "").outcome();
            }
            String wanted =
                    same < right.size() ? "it should print " + quoted(right.get(same)) : "it should print no more";
            if (same == own.size()) {
                return dialogue.wrongAt(dialogue.linesRead(), "printed no more", wanted + " next")
                        .outcome();
            }
            CheckFailure wrong = dialogue.wrongAt(
                    stepAt(own.get(same).start(), dialogue), "printed " + quoted(own.get(same)), wanted);
            String lines = "Yours:    " + lineOf(own.get(same), printed)
                    + (same < right.size() ? "\nExpected: " + lineOf(right.get(same), expected) : "");
            int number = 1
                    + StringUtils.countMatches(
                            printed.substring(0, own.get(same).start()), '\n');
            return wrong.showing(
                            new Evidence.Text("The first difference, in line " + number + " of your output", lines))
                    .outcome();
        } catch (CheckFailure noMain) {
            return noMain.outcome();
        }
    }

    private static Dialogue play(List<String> typed) {
        Session.current().folder().reset();
        return Program.fresh().console().redirected().type(typed);
    }

    private static String outputOf(Dialogue dialogue) {
        StringBuilder all = new StringBuilder();
        for (int step = 0; step <= dialogue.linesRead(); step++) {
            all.append(shown(dialogue, step));
        }
        return all.toString();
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
