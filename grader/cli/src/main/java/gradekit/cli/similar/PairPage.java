package gradekit.cli.similar;

import static java.util.Comparator.comparingInt;

import gradekit.cli.report.Pages;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** What a pair's page shows. It never names a third student, and only says how many there are. */
public final class PairPage {
    // Two blocks that are at most this many tokens apart in both submissions are shown as one.
    private static final int WIDEST_GAP = 24;
    private static final int MOST_SIDE_BY_SIDE = 8;
    private static final int MOST_BAD_LINES = 10;

    private final ClassComparison comparison;
    private final Pair pair;
    private final Match match;
    private final List<Span> spans = new ArrayList<>();
    private final List<Party> parties;

    /** A numbered block: a range of tokens in each submission. */
    private record Span(int fromA, int toA, int fromB, int toB) {}

    /**
     * One of the two students.
     *
     * @param letter stands for the student in links and headings
     * @param time when the code was handed in, in words
     * @param excerpts each block's lines, in the order of their numbers
     */
    public record Party(String letter, String time, LineCount lines, List<Listing> files, List<Excerpt> excerpts) {}

    /** A whole file. */
    public record Listing(String path, String hash, List<String> notes, List<Line> lines) {}

    /** The lines of a block in one submission, and where they are in words. */
    public record Excerpt(String place, List<Line> lines) {}

    /**
     * A line of a file.
     *
     * @param kind {@code rare}, {@code common}, {@code different} or {@code starter}; {@code none} if it has no code
     * @param blocks the numbers of those that start here
     */
    public record Line(int number, String text, String kind, List<Integer> blocks) {}

    PairPage(ClassComparison comparison, Pair pair, Match match) {
        this.comparison = comparison;
        this.pair = pair;
        this.match = match;
        match.blocks().forEach(this::addToSpans);
        parties = List.of(
                party("A", match.a(), match.b(), Span::fromA, Span::toA),
                party("B", match.b(), match.a(), Span::fromB, Span::toB));
    }

    public ClassComparison comparison() {
        return comparison;
    }

    public Pair pair() {
        return pair;
    }

    public List<Party> parties() {
        return parties;
    }

    public int blocks() {
        return spans.size();
    }

    /** Returns the numbers of the blocks with the most rare code, and then the longest, in rising order. */
    public List<Integer> sideBySide() {
        return IntStream.rangeClosed(1, spans.size())
                .boxed()
                .sorted(comparingInt((Integer number) -> -count(match.a().rare(), number))
                        .thenComparingInt(number -> -count(match.a().matching(), number)))
                .limit(MOST_SIDE_BY_SIDE)
                .sorted()
                .toList();
    }

    static String aboutBadLines(TokenizedSubmission.File file) {
        List<Integer> first = file.badLines().stream().limit(MOST_BAD_LINES).toList();
        return "has characters that Java does not allow, in " + Pages.lines(first)
                + (first.size() < file.badLines().size() ? " and more" : "") + ". The rest was compared.";
    }

    private int count(BitSet tokens, int block) {
        Span span = spans.get(block - 1);
        return tokens.get(span.fromA, span.toA).cardinality();
    }

    private void addToSpans(Block block) {
        Span next = new Span(block.inA(), block.inA() + block.length(), block.inB(), block.inB() + block.length());
        Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
        if (last != null && isNear(match.a(), last.toA, next.fromA) && isNear(match.b(), last.toB, next.fromB)) {
            spans.set(spans.size() - 1, new Span(last.fromA, next.toA, last.fromB, next.toB));
        } else {
            spans.add(next);
        }
    }

    private static boolean isNear(PairSide side, int end, int start) {
        return start >= end
                && start - end <= WIDEST_GAP
                && start < side.submission().fileAt(end - 1).to()
                && side.matching().get(end, start).isEmpty();
    }

    private Party party(
            String letter, PairSide side, PairSide other, ToIntFunction<Span> from, ToIntFunction<Span> to) {
        TokenizedSubmission submission = side.submission();
        List<Listing> files = submission.files.stream()
                .map(file -> listing(side, other, file))
                .toList();
        List<Excerpt> excerpts = new ArrayList<>();
        for (Span span : spans) {
            Listing file = files.get(submission.files.indexOf(submission.fileAt(from.applyAsInt(span))));
            int first = submission.lines[from.applyAsInt(span)];
            int last = submission.lines[to.applyAsInt(span) - 1];
            String place =
                    Pages.lines(IntStream.rangeClosed(first, last).boxed().toList());
            excerpts.add(new Excerpt(file.path + ", " + place, unindented(file.lines.subList(first - 1, last))));
            file.lines.get(first - 1).blocks.add(excerpts.size());
        }
        return new Party(letter, submission.answer.time(), side.lines(), files, excerpts);
    }

    // Half a page is narrow, so the indentation that all the lines have is left out.
    private static List<Line> unindented(List<Line> lines) {
        int indent = lines.stream()
                .filter(line -> !line.text.isBlank())
                .mapToInt(line -> line.text.length() - line.text.stripLeading().length())
                .min()
                .orElse(0);
        return lines.stream()
                .map(line -> new Line(line.number, StringUtils.substring(line.text, indent), line.kind, List.of()))
                .toList();
    }

    private Listing listing(PairSide side, PairSide other, TokenizedSubmission.File file) {
        Map<Integer, PairSide.Kind> kinds = side.kinds(file);
        List<Line> lines = new ArrayList<>();
        for (String text : file.source().text().lines().toList()) {
            PairSide.Kind kind = kinds.get(lines.size() + 1);
            String word = kind == null ? "none" : kind.name().toLowerCase(Locale.ROOT);
            lines.add(new Line(lines.size() + 1, text, word, new ArrayList<>()));
        }
        List<String> notes = new ArrayList<>();
        other.submission().files.stream()
                .filter(file::isSameAs)
                .limit(1)
                .forEach(same -> notes.add(aboutSame(file, same)));
        if (!file.badLines().isEmpty()) {
            notes.add("It " + aboutBadLines(file));
        }
        String path = file.source().path();
        return new Listing(path, side.submission().answer.sha256Of(path), notes, lines);
    }

    private String aboutSame(TokenizedSubmission.File file, TokenizedSubmission.File same) {
        int students = match.rarity().studentsWith(file);
        String how = file.source().text().equals(same.source().text())
                ? ", letter for letter."
                : " but for names, comments and layout.";
        int others = students - (pair.b().inTheClass() ? 2 : 1);
        String who = others == 0
                ? "Nobody else in the class has it."
                : "Others in the class who have it, but for names and layout: " + others + ".";
        return "It is the same as the other's " + same.source().fileName() + how + " " + who;
    }
}
