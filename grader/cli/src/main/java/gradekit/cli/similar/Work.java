package gradekit.cli.similar;

import gradekit.cli.score.Student;
import gradekit.harness.compile.Source;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One answer to one exercise, as a row of windows: each is the hash of a few tokens in a row. */
public final class Work {
    static final int WINDOW = 14;
    private static final int FILE_STEP = 1 << 22;

    final boolean inTheClass;
    final long[] sorted;
    private final long[] windows;
    private final Student owner;
    private final List<Source> files;
    // For each token, its file's number times FILE_STEP, plus its line.
    private final int[] places;

    Work(Student owner, boolean inTheClass, List<Source> files) {
        this.owner = owner;
        this.inTheClass = inTheClass;
        this.files = files;
        IntStream.Builder kinds = IntStream.builder();
        IntStream.Builder lines = IntStream.builder();
        IntStream.range(0, files.size())
                .forEach(i -> Lexer.read(files.get(i), (kind, line) -> {
                    kinds.add(kind);
                    lines.add(i * FILE_STEP + line);
                }));
        int[] tokens = kinds.build().toArray();
        places = lines.build().toArray();
        windows = new long[Math.max(0, tokens.length - WINDOW + 1)];
        for (int start = 0; start < windows.length; start++) {
            for (int at = start; at < start + WINDOW; at++) {
                windows[start] = windows[start] * 0x9E3779B97F4A7C15L + tokens[at];
            }
        }
        sorted = LongStream.of(windows).sorted().distinct().toArray();
    }

    public Student owner() {
        return owner;
    }

    List<Source> files() {
        return files;
    }

    /** Returns the tokens that are in a window which passes the test. */
    BitSet covered(LongPredicate test) {
        BitSet tokens = new BitSet(places.length);
        IntStream.range(0, windows.length).filter(i -> test.test(windows[i])).forEach(i -> tokens.set(i, i + WINDOW));
        return tokens;
    }

    BitSet lines(int file, BitSet tokens) {
        BitSet lines = new BitSet();
        tokens.stream()
                .map(i -> places[i])
                .filter(it -> it / FILE_STEP == file)
                .forEach(it -> lines.set(it % FILE_STEP));
        return lines;
    }
}
