package gradekit.harness.slips;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds among the checks' texts what a student's text was meant to be. It keeps each number, and each word's meaning. */
final class ExpectedTexts {
    private static final Pattern WORD = Pattern.compile("-?\\d+(?:[.,]\\d+)*|\\p{L}+");
    // A value or a line break ends a piece of text. The compiler writes \1 for a value that is joined to a text.
    private static final Pattern GAP = Pattern.compile("%[-\\d.,]*[a-z%]|[\\r\\n\\x01]");
    private static final int MOST_READINGS = 3;
    private static final int MOST_PIECES = 2000;

    private final List<Piece> pieces;
    private final Set<String> vocabulary;

    private record Piece(String text, List<MatchResult> words) {
        Piece(String text) {
            this(text, WORD.matcher(text).results().toList());
        }

        /** Returns the blanks and punctuation before a word; or those at the end, for the index after the last. */
        String before(int word) {
            return text.substring(
                    word == 0 ? 0 : words.get(word - 1).end(),
                    word == words.size() ? text.length() : words.get(word).start());
        }
    }

    ExpectedTexts(Collection<String> texts) {
        pieces = texts.stream()
                .flatMap(GAP::splitAsStream)
                .distinct()
                .sorted()
                .limit(MOST_PIECES)
                .map(Piece::new)
                .toList();
        vocabulary = pieces.stream()
                .flatMap(piece -> piece.words.stream())
                .map(ExpectedTexts::lower)
                .collect(toSet());
    }

    /** Whether the checks hold this text as it is. */
    boolean holds(String text) {
        return GAP.splitAsStream(text).allMatch(own -> pieces.stream().anyMatch(piece -> piece.text.contains(own)));
    }

    /** Returns what the text may have been meant to be, the nearest first. */
    List<String> near(String text) {
        if (text.isEmpty()) {
            return List.of(" ");
        }
        return GAP.splitAsStream(text)
                .filter(own -> !own.isEmpty())
                .flatMap(own -> readings(new Piece(own))
                        .map(other -> text.replaceFirst(Pattern.quote(own), Matcher.quoteReplacement(other))))
                .filter(other -> !other.equals(text) && other.endsWith("-") == text.endsWith("-"))
                .distinct()
                .sorted(comparingInt(other -> distance(text, other)))
                .limit(MOST_READINGS)
                .toList();
    }

    private Stream<String> readings(Piece own) {
        if (own.words.isEmpty()) {
            return pieces.stream()
                    .flatMap(piece ->
                            IntStream.rangeClosed(0, piece.words.size()).mapToObj(piece::before))
                    .filter(other -> distance(own.text, other) == 1
                            && other.replaceAll("[ ,.:;!?]", "").equals(own.text.replaceAll("[ ,.:;!?]", "")));
        }
        List<String> readings = new ArrayList<>();
        int count = own.words.size();
        for (Piece piece : pieces) {
            for (int from = 0; from < piece.words.size(); from++) {
                // A blank too many or too few changes the number of words.
                int end = Math.min(piece.words.size(), from + count + 1);
                for (int to = from + Math.max(1, count - 1); to <= end; to++) {
                    if (meanTheSame(own.words, piece.words.subList(from, to))) {
                        readings.addAll(withWordsOf(piece, from, to, own));
                    }
                }
            }
        }
        return readings.stream();
    }

    private static List<String> withWordsOf(Piece right, int from, int to, Piece own) {
        String words = right.text.substring(
                right.words.get(from).start(), right.words.get(to - 1).end());
        List<String> ends = edges(own.before(own.words.size()), right.before(to));
        return edges(own.before(0), right.before(from)).stream()
                .flatMap(start -> ends.stream().map(end -> start + words + end))
                .toList();
    }

    // What stands beside the words may belong to this text, or to the one that is printed next to it.
    private static List<String> edges(String own, String expected) {
        if (distance(own, expected) > 2) {
            return List.of(own);
        }
        return expected.contains(own) || expected.isEmpty() ? List.of(own, expected) : List.of(expected);
    }

    private boolean meanTheSame(List<MatchResult> own, List<MatchResult> other) {
        return own.size() == other.size()
                ? IntStream.range(0, own.size()).allMatch(i -> isSpellingOf(lower(own.get(i)), lower(other.get(i))))
                : runTogether(own).equals(runTogether(other));
    }

    // Opposites start differently (valid, invalid; minimum, maximum), or the checks expect both (item, items).
    private boolean isSpellingOf(String own, String right) {
        int sameStart = StringUtils.indexOfDifference(own, right);
        if (sameStart < 0) {
            return true;
        }
        return sameStart > 0
                && StringUtils.isAlpha(own + right)
                && !vocabulary.contains(own)
                && (SpellingFixes.isSwapOf(own, right)
                        || (distance(own, right) == 1 && Math.max(own.length(), right.length()) > 3)
                        || (distance(own, right) == 2 && sameStart > 1 && own.length() > 6));
    }

    private static String runTogether(List<MatchResult> words) {
        return words.stream()
                .map(word -> StringUtils.isAlpha(word.group()) ? lower(word) : "(" + word.group() + ")")
                .collect(joining());
    }

    private static String lower(MatchResult word) {
        return word.group().toLowerCase(Locale.ROOT);
    }

    private static int distance(String one, String other) {
        return LevenshteinDistance.getDefaultInstance().apply(one, other);
    }
}
