package gradekit.cli.similar;

import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * An index of windows, which are the hashes of a few tokens in a row. Each is stored with a number, such as its place or
 * its owner. Both share one {@code long}, since a large class has millions.
 */
final class WindowIndex {
    /** The fewest tokens in a row that count as a match. */
    static final int LENGTH = 12;

    private static final long NUMBER = (1 << 23) - 1;

    private final long[] entries;

    /** Each entry is a window plus its number. */
    WindowIndex(LongStream entries) {
        this.entries = entries.toArray();
        Arrays.sort(this.entries);
    }

    /** Returns the window that starts at each token. Its low bits are free for a number. */
    static long[] windowsOf(int[] shapes, int length) {
        long[] windows = new long[Math.max(0, shapes.length - length + 1)];
        for (int start = 0; start < windows.length; start++) {
            long hash = 0;
            for (int at = start; at < start + length; at++) {
                hash = (hash + shapes[at]) * 0x9E3779B97F4A7C15L;
                hash ^= hash >>> 32;
            }
            windows[start] = hash & ~NUMBER;
        }
        return windows;
    }

    /** Returns the lowest numbers that a window is stored with. */
    int[] numbers(long window, int most) {
        int first = firstFrom(window);
        int[] numbers = new int[Math.min(most, firstFrom(window + NUMBER) - first)];
        Arrays.setAll(numbers, i -> (int) (entries[first + i] & NUMBER));
        return numbers;
    }

    /** Counts a window's numbers below a bound. */
    int count(long window, int below) {
        return firstFrom(window + below) - firstFrom(window);
    }

    private int firstFrom(long entry) {
        int found = Arrays.binarySearch(entries, entry);
        return found < 0 ? -found - 1 : found;
    }
}
