package gradekit.harness.slips;

import static java.util.Comparator.comparingInt;

import gradekit.harness.compile.Source;
import gradekit.harness.outcome.SourceLine;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A change to try. It keeps every line where it is, so that failures still point at the student's own lines.
 *
 * @param slip what it is recorded as. If that lists changes already, they are shown in place of the real ones
 * @param rank how soon to try it, from 0 for the likeliest. Below 0 it is so seldom wrong that, if it helps, no other is tried
 */
record SourceEdit(Slip slip, int rank, List<Replacement> replacements) {

    record Replacement(Source source, int start, int end, String text) {}

    static SourceEdit of(Slip.Kind kind, boolean blind, String title, int rank) {
        return new SourceEdit(new Slip(kind, blind, title, "", List.of(), null), rank, List.of());
    }

    static SourceEdit name(String title) {
        return of(Slip.Kind.NAME, false, title, 0);
    }

    static SourceEdit compile(String title) {
        return of(Slip.Kind.COMPILE, false, title, 0);
    }

    /** Starts the fix for a known mistake in the logic, which can be seen in the code. */
    static SourceEdit named(String title) {
        return of(Slip.Kind.LOGIC, false, title, 0);
    }

    /** Starts a change to the logic for which only the checks can speak. */
    static SourceEdit blind(String title, int rank) {
        return of(Slip.Kind.LOGIC, true, title, rank);
    }

    SourceEdit ranked(int newRank) {
        return new SourceEdit(slip, newRank, replacements);
    }

    SourceEdit about(String what) {
        return recordedAs(new Slip(slip.kind(), slip.blind(), slip.title(), what, slip.changes(), null));
    }

    SourceEdit recordedAs(Slip other) {
        return new SourceEdit(other, rank, replacements);
    }

    SourceEdit replace(Source source, int from, int to, String text) {
        return and(List.of(new Replacement(source, from, to, text)));
    }

    SourceEdit insert(Source source, int position, String text) {
        return replace(source, position, position, text);
    }

    SourceEdit replace(TreeNode node, String text) {
        return replace(node.source(), node.start(), node.end(), text);
    }

    /** Replaces what stands between two parts, such as an operator. */
    SourceEdit between(TreeNode left, TreeNode right, String text) {
        return replace(left.source(), left.end(), right.start(), text);
    }

    SourceEdit swap(TreeNode first, TreeNode second) {
        return replace(first, second.text()).replace(second, first.text());
    }

    SourceEdit before(TreeNode node, String text) {
        return insert(node.source(), node.start(), text);
    }

    SourceEdit after(TreeNode node, String text) {
        return insert(node.source(), node.end(), text);
    }

    SourceEdit atStartOf(TreeNode block, String text) {
        return insert(block.source(), block.start() + 1, " " + text);
    }

    /** Adds text at the end of a block or class, after its last statement or member. */
    SourceEdit atEndOf(TreeNode node, String text) {
        return insert(node.source(), node.source().text().lastIndexOf('}', node.end() - 1), text + " ");
    }

    /** Renames every use of a name in these sources. */
    SourceEdit rename(List<Source> sources, String old, String name) {
        return and(sources.stream()
                .flatMap(source -> Token.allIn(source).stream()
                        .filter(token -> token.is(old))
                        .map(token -> new Replacement(source, token.start(), token.end(), name)))
                .toList());
    }

    SourceEdit and(List<Replacement> more) {
        return new SourceEdit(
                slip, rank, Stream.concat(replacements.stream(), more.stream()).toList());
    }

    SourceLine line() {
        return replacements.get(0).source.lineAt(replacements.get(0).start);
    }

    boolean isInside(TreeNode node) {
        return replacements.stream()
                .allMatch(it -> it.source.equals(node.source()) && it.start > node.start() && it.end < node.end());
    }

    Source applyTo(Source source) {
        return new Source(source.path(), applyTo(source, 0, source.text().length()));
    }

    /** Returns a part of a source, edited. Of replacements that overlap, the first in the text wins. */
    String applyTo(Source source, int from, int to) {
        StringBuilder text = new StringBuilder();
        int done = from;
        for (Replacement it : replacements.stream()
                .sorted(comparingInt(Replacement::start).thenComparingInt(Replacement::end))
                .toList()) {
            if (it.source.path().equals(source.path()) && it.start >= done) {
                int lineEnds = StringUtils.countMatches(source.text().substring(it.start, it.end), '\n');
                text.append(source.text(), done, it.start)
                        .append(it.text.replace('\n', ' '))
                        .append("\n".repeat(lineEnds));
                done = it.end;
            }
        }
        return text.append(source.text(), done, to).toString();
    }
}
