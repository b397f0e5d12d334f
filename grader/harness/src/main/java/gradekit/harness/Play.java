package gradekit.harness;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What has been typed into {@code main} so far, and what the program did with the last of it. It never changes, so a
 * check can go on from one point in several ways. It judges numbers and behaviour, and leaves the wording free.
 */
public final class Play {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-?\\d+(,\\d{3})*(\\.\\d+)?");

    private final Function<List<String>, Dialogue> console;
    private final List<String> lines;

    Play(Function<List<String>, Dialogue> console, List<String> lines) {
        this.console = console;
        this.lines = lines;
    }

    /** Types each of these on a line of its own. */
    public Play type(Object... more) {
        Stream<String> moreLines = Stream.of(more).map(String::valueOf);
        return new Play(console, Stream.concat(lines.stream(), moreLines).toList());
    }

    public Dialogue dialogue() {
        return console.apply(lines);
    }

    /** Returns what the program showed after the last line. */
    public String shown() {
        return dialogue().shown(lines.size());
    }

    /** Returns the numbers in what it showed after the last line. */
    public List<Double> numbers() {
        return NUMBER.matcher(shown())
                .results()
                .map(number -> Double.valueOf(number.group().replace(",", "")))
                .toList();
    }

    /** Returns the program's calls of watched methods after the last line. */
    public List<Call> calls() {
        return dialogue().calls(lines.size());
    }

    /** Whether the program read every line, and has not crashed since. */
    public boolean gotHere() {
        return dialogue().linesRead() == lines.size() && dialogue().failure().isEmpty();
    }

    /** Whether the program read every line, and then ended. */
    public boolean endedHere() {
        return gotHere() && dialogue().ended();
    }

    /** Whether it showed a line that it shows at none of the ordinary points. Numbers are ignored, as in "Move 3:". */
    public boolean saysMoreThan(Play... ordinary) {
        List<String> usual = Stream.of(ordinary).flatMap(Play::sentences).toList();
        return sentences().anyMatch(line -> usual.stream().noneMatch(usualLine -> usualLine.endsWith(line)));
    }

    /** Fails unless the program showed this number, give or take a little, after the last line. */
    public Play expectNumber(double expected, double tolerance) {
        return expect(
                numbers().stream().anyMatch(number -> Math.abs(number - expected) <= tolerance),
                "did not show the answer",
                "it should show "
                        + BigDecimal.valueOf(expected).stripTrailingZeros().toPlainString());
    }

    /** Fails unless the program showed this word, in any letter case, after the last line. */
    public Play expectWord(String word) {
        Pattern wholeWord = Pattern.compile("(?iU)(?<!\\w)" + Pattern.quote(word) + "(?!\\w)");
        return expect(
                wholeWord.matcher(shown()).find(), "did not say \"" + word + "\"", "it should use that word here");
    }

    /** Fails unless the program has said something that it does not say at the ordinary points, as when it refuses an input. */
    public Play expectMessage(Play... ordinary) {
        return expect(
                saysMoreThan(ordinary), "showed no message of its own", "it should say something about that input");
    }

    /** Fails unless the program wants another line. */
    public Play expectWaiting() {
        return expect(dialogue().waiting(), "ended", "it should ask for more");
    }

    public void expectEnd() {
        String lastLine = lines.isEmpty() ? "" : lines.get(lines.size() - 1);
        expect(endedHere(), "went on and asked for more", "it should end after the input " + lastLine);
    }

    /** Returns the dialogue so far. */
    public Evidence transcript() {
        return dialogue().transcript(lines.size());
    }

    /** Says that the program went wrong after the last line. If it had crashed or ended before, the failure says that instead. */
    public CheckFailure wrong(String actual, String expected) {
        return dialogue().wrongAt(lines.size(), actual, expected);
    }

    private Play expect(boolean holds, String actual, String expected) {
        if (!holds || !gotHere()) {
            throw wrong(actual, expected);
        }
        return this;
    }

    private Stream<String> sentences() {
        return shown().lines().map(line -> line.replaceAll("\\d+", "0").strip()).filter(line -> !line.isEmpty());
    }
}
