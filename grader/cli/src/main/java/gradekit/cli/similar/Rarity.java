package gradekit.cli.similar;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Knows who has each piece of code, and so what is rare in the class and who is worth comparing. */
final class Rarity {
    private static final int CLOSEST_KEPT = 10;
    private static final int LOWEST_LIMIT = 3;

    final int students;
    /** Code is rare if no more students than this have it. */
    final int limit;

    private final List<TokenizedSubmission> submissions;
    private final WindowIndex owners;
    private final Map<String, NavigableSet<Integer>> fileOwners = new HashMap<>();
    private final Map<TokenizedSubmission, BitSet> rareWindows = new HashMap<>();

    /** The class's submissions come first in the list. */
    Rarity(List<TokenizedSubmission> submissions, Starter starter) {
        this.submissions = submissions;
        students = (int)
                submissions.stream().filter(TokenizedSubmission::inTheClass).count();
        // A ring of copies can be larger in a large class, but it does not grow in step with the class.
        limit = Math.max(LOWEST_LIMIT, (int) Math.sqrt(students));
        owners = new WindowIndex(IntStream.range(0, submissions.size())
                .boxed()
                .flatMapToLong(owner -> LongStream.of(submissions.get(owner).windows())
                        .distinct()
                        .map(window -> window + owner)));
        for (int owner = 0; owner < submissions.size(); owner++) {
            TokenizedSubmission submission = submissions.get(owner);
            long[] windows = submission.windows();
            BitSet rare = new BitSet();
            for (int i = 0; i < windows.length; i++) {
                rare.set(i, owners.count(windows[i], students) <= limit && !starter.has(windows[i]));
            }
            rareWindows.put(submission, rare);
            for (TokenizedSubmission.File file : submission.files) {
                fileOwners
                        .computeIfAbsent(file.fingerprint(), unused -> new TreeSet<>())
                        .add(owner);
            }
        }
        fileOwners.remove("");
    }

    /** Returns the written tokens of a range that lie in a rare window within that range. */
    BitSet rareTokens(TokenizedSubmission submission, int from, int to) {
        return covered(submission, from, to, true);
    }

    /** Returns the written tokens that lie in a window which is not rare. */
    BitSet commonTokens(TokenizedSubmission submission) {
        return covered(submission, 0, submission.shapes.length, false);
    }

    /** Counts the students who have this file, but for names and layout. */
    int studentsWith(TokenizedSubmission.File file) {
        return ownersOf(file).headSet(students).size();
    }

    /**
     * Returns the submissions that share the most rare windows with the given one, and a few that have one of its
     * files. In a large group with the same file, each is paired only with the next few, or the pairs would be too many.
     */
    int[] candidates(int own) {
        TokenizedSubmission submission = submissions.get(own);
        long[] windows = submission.windows();
        int[] shared = new int[submissions.size()];
        requireNonNull(rareWindows.get(submission)).stream()
                .filter(submission.written::get)
                .flatMap(at -> Arrays.stream(owners.numbers(windows[at], limit + CLOSEST_KEPT)))
                .forEach(other -> shared[other]++);
        Stream<Integer> closest = IntStream.range(0, submissions.size())
                .filter(other -> other != own && shared[other] > 0)
                .boxed()
                .sorted(comparingInt(other -> -shared[other]))
                .limit(CLOSEST_KEPT);
        Stream<Integer> same = submission.files.stream()
                .flatMap(file -> ownersOf(file).tailSet(own, false).stream().limit(LOWEST_LIMIT));
        return Stream.concat(closest, same).mapToInt(Integer::intValue).toArray();
    }

    private BitSet covered(TokenizedSubmission submission, int from, int to, boolean rare) {
        BitSet windows = requireNonNull(rareWindows.get(submission));
        BitSet tokens = new BitSet();
        for (int at = from; at + WindowIndex.LENGTH <= to; at++) {
            if (windows.get(at) == rare) {
                tokens.set(at, at + WindowIndex.LENGTH);
            }
        }
        tokens.and(submission.written);
        return tokens;
    }

    private NavigableSet<Integer> ownersOf(TokenizedSubmission.File file) {
        return fileOwners.getOrDefault(file.fingerprint(), new TreeSet<>());
    }
}
