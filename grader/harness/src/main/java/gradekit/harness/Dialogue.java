package gradekit.harness;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.CallRunner;
import gradekit.harness.run.Pitfall;
import gradekit.harness.run.Stop;
import java.util.ArrayList;
import java.util.Collections;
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
    private final Set<Pitfall> pitfalls;
    private final Set<String> replaced;

    Dialogue(List<String> lines, CallRunner.Result run, Map<Integer, List<Call>> calls, Set<String> replaced) {
        this.lines = lines;
        this.calls = calls;
        this.replaced = replaced;
        screens = run.terminal().screens();
        pitfalls = run.terminal().pitfalls();
        waiting = run.stop() == Stop.Reason.END_OF_INPUT;
        failure = waiting || run.stop() == Stop.Reason.EXIT ? null : run.failure();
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
        return pitfalls.contains(Pitfall.READ_AFTER_CLOSE) || pitfalls.contains(Pitfall.LEFTOVER_LINE_END);
    }

    /** Says that the program went wrong in a step. If it had crashed or ended before, the failure says that instead. */
    public CheckFailure wrongAt(int step, String actual, String expected) {
        int last = Math.min(step, linesRead());
        String when = last == 0 ? "At the start, main" : "After the input " + lines.get(last - 1) + ", main";
        CheckFailure wrong = last < step
                ? CheckFailure.wrong(when, "ended", "it should go on and read " + lines.get(last))
                : CheckFailure.wrong(when, actual, expected);
        if (last < linesRead()) {
            return wrong.showing(transcript(last));
        }
        if (failure != null) {
            boolean didNothing = last == 0 && screens.get(0).isEmpty();
            if (didNothing || failure.verdict() == Verdict.NOT_WRITTEN) {
                return failure;
            }
            Failure crash = failure.failure();
            wrong = failure.describedAs(Failure.of(when, crash.actual(), last < step ? "" : expected)
                    .at(crash.line())
                    .hinting(crash.hint()));
        }
        if (!pitfalls.isEmpty()) {
            // A trap in reading explains even a crash, so its hint replaces any other.
            String hint = Collections.min(pitfalls).hint;
            wrong = metKnownTrap() ? wrong.hinting(hint) : wrong.hintingIfNone(hint);
        }
        return wrong.showing(transcript(last));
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
