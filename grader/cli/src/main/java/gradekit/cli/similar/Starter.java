package gradekit.cli.similar;

import gradekit.harness.compile.Source;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** The code that everyone was given. It is recognised after an editor has reformatted, reordered or renamed it. */
final class Starter {
    // A shorter statement, such as "return 0", counts as the starter's only if its neighbour is the starter's too.
    private static final int FEWEST_WORDS_ALONE = 5;
    // If this many tokens in a row match the starter, they count as the starter's even with other names.
    private static final int RENAMED_LENGTH = 32;

    private final Set<List<String>> statements = new HashSet<>();
    private final Set<Long> windows = new HashSet<>();
    private final Set<Long> longWindows = new HashSet<>();

    Starter(List<Source> files) {
        for (Source file : files) {
            List<Statement> all = Statement.allIn(Lexer.read(file).tokens());
            all.forEach(statement -> statements.add(statement.words()));
            LongStream.of(WindowIndex.windowsOf(Statement.shapes(all), WindowIndex.LENGTH))
                    .forEach(windows::add);
            LongStream.of(WindowIndex.windowsOf(Statement.shapes(all), RENAMED_LENGTH))
                    .forEach(longWindows::add);
        }
    }

    boolean has(long window) {
        return windows.contains(window);
    }

    /** Returns which of a file's tokens are the starter's. */
    BitSet findIn(List<Statement> file) {
        BitSet renamed = new BitSet();
        long[] stretches = WindowIndex.windowsOf(Statement.shapes(file), RENAMED_LENGTH);
        for (int i = 0; i < stretches.length; i++) {
            if (longWindows.contains(stretches[i])) {
                renamed.set(i, i + RENAMED_LENGTH);
            }
        }
        BitSet given = new BitSet();
        int from = 0;
        for (int i = 0; i < file.size(); i++) {
            int to = from + file.get(i).tokens().size();
            if (renamed.nextClearBit(from) >= to || (isKnown(file, i) && isNoAccident(file, i))) {
                given.set(from, to);
            }
            from = to;
        }
        return given;
    }

    private boolean isKnown(List<Statement> file, int index) {
        return index >= 0
                && index < file.size()
                && statements.contains(file.get(index).words());
    }

    private boolean isNoAccident(List<Statement> file, int index) {
        Statement statement = file.get(index);
        return statement.opensBody()
                || statement.words().size() >= FEWEST_WORDS_ALONE
                || isKnown(file, index - 1)
                || isKnown(file, index + 1);
    }
}
