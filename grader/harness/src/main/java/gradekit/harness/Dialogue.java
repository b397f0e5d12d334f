package gradekit.harness;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What happened in one run of {@code main}. Step 0 is the start, and step k follows the k-th line that was typed. */
public final class Dialogue {

    private static final int MOST_LINES_QUOTED = 30;
    private static final int MOST_CHARACTERS_QUOTED = 3000;

    private final List<String> lines;
    private final List<String> screens;
    private final Map<Integer, List<Call>> calls;
    private final boolean waiting;
    private final @Nullable CheckFailure failure;
    private final String trap;
    private final boolean toldEqualStringsApart;
    private final Set<String> replaced;

    Dialogue(
            List<String> lines,
            List<String> screens,
            Map<Integer, List<Call>> calls,
            boolean waiting,
            @Nullable CheckFailure failure,
            String trap,
            boolean toldEqualStringsApart,
            Set<String> replaced) {
        this.replaced = replaced;
        this.lines = lines;
        this.screens = screens;
        this.calls = calls;
        this.waiting = waiting;
        this.failure = failure;
        this.trap = trap;
        this.toldEqualStringsApart = toldEqualStringsApart;
    }

    public int linesRead() {
        return screens.size() - 1;
    }

    /** Returns what was shown in a step, or nothing if the program never got that far. */
    public String shown(int step) {
        return step < screens.size() ? screens.get(step) : "";
    }

    public List<Call> calls(int step) {
        return calls.getOrDefault(step, List.of());
    }

    /** Whether the program read every line and wanted another. */
    public boolean waiting() {
        return waiting;
    }

    /** Whether the program returned or exited. */
    public boolean ended() {
        return !waiting && failure == null;
    }

    /** Returns what cut the run short: an exception, a limit or a forbidden call. */
    public Optional<CheckFailure> failure() {
        return Optional.ofNullable(failure);
    }

    /** Whether the program read after closing its input, or was left with the empty rest of a line. */
    public boolean metKnownTrap() {
        return !trap.isEmpty();
    }

    /** Says that the program went wrong in a step. If it had crashed or ended before, that is told instead. */
    public CheckFailure wrongAt(int step, String actual, String expected) {
        int last = Math.min(step, linesRead());
        String when = last == 0 ? "At the start, main" : "After the input " + lines.get(last - 1) + ", main";
        CheckFailure wrong = CheckFailure.wrong(
                when,
                last < step ? "ended" : actual,
                last < step ? "it should go on and read " + lines.get(last) : expected);
        if (failure != null && last == linesRead()) {
            if (failure.verdict() == Verdict.NOT_WRITTEN
                    || last + screens.get(0).length() == 0) {
                return failure;
            }
            Failure crash = failure.failure();
            wrong = failure.describedAs(Failure.of(when, crash.actual(), last < step ? "" : expected)
                    .at(crash.line())
                    .hinting(crash.hint()));
        }
        if (toldEqualStringsApart && last == linesRead()) {
            wrong = wrong.hintingIfNone(
                    "Your program compared two Strings with == or !=. They had the same letters, but counted as different."
                            + " Did you mean equals?");
        }
        return (trap.isEmpty() || last < linesRead() ? wrong : wrong.hinting(trap)).showing(transcript(last));
    }

    /** Returns the dialogue up to the end of a step. */
    public Evidence.Transcript transcript(int lastStep) {
        List<Evidence.Turn> turns = new ArrayList<>();
        if (usedStandIns()) {
            turns.add(new Evidence.Turn(
                    false,
                    "[Not your program as it is: this run used a stand-in for your " + String.join(" and ", replaced)
                            + ".]\n"));
        }
        for (int step = 0; step <= Math.min(lastStep, linesRead()); step++) {
            if (step > 0) {
                turns.add(new Evidence.Turn(true, lines.get(step - 1)));
            }
            turns.add(new Evidence.Turn(false, excerpt(screens.get(step))));
        }
        return new Evidence.Transcript(turns);
    }

    boolean usedStandIns() {
        return !replaced.isEmpty();
    }

    /** Cuts a program's output to a length that a report can show, and says if it did. */
    public static String excerpt(String text) {
        int end = 0;
        for (int line = 0; line < MOST_LINES_QUOTED && end < text.length(); line++) {
            int next = text.indexOf('\n', end);
            end = next < 0 ? text.length() : next + 1;
        }
        end = Math.min(end, MOST_CHARACTERS_QUOTED);
        return end >= text.length() ? text : text.substring(0, end).stripTrailing() + "\n[... and more]\n";
    }
}
