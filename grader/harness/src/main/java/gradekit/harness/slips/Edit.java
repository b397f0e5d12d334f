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
record Edit(Slip slip, int rank, List<Replacement> replacements) {

    record Replacement(Source source, int start, int end, String text) {}

    static Edit of(Slip.Kind kind, boolean blind, String title, int rank) {
        return new Edit(new Slip(kind, blind, title, "", List.of(), null), rank, List.of());
    }

    static Edit name(String title) {
        return of(Slip.Kind.NAME, false, title, 0);
    }

    static Edit compile(String title) {
        return of(Slip.Kind.COMPILE, false, title, 0);
    }

    /** Starts the fix for a known mistake in the logic, which can be seen in the code. */
    static Edit named(String title) {
        return of(Slip.Kind.LOGIC, false, title, 0);
    }

    /** Starts a change to the logic for which only the checks can speak. */
    static Edit blind(String title, int rank) {
        return of(Slip.Kind.LOGIC, true, title, rank);
    }

    Edit ranked(int newRank) {
        return new Edit(slip, newRank, replacements);
    }

    Edit about(String what) {
        return recordedAs(new Slip(slip.kind(), slip.blind(), slip.title(), what, slip.changes(), null));
    }

    Edit recordedAs(Slip other) {
        return new Edit(other, rank, replacements);
    }

    Edit replace(Source source, int from, int to, String text) {
        return and(List.of(new Replacement(source, from, to, text)));
    }

    Edit insert(Source source, int position, String text) {
        return replace(source, position, position, text);
    }

    Edit replace(TreeNode node, String text) {
        return replace(node.source(), node.start(), node.end(), text);
    }

    /** Replaces what stands between two parts, such as an operator. */
    Edit between(TreeNode left, TreeNode right, String text) {
        return replace(left.source(), left.end(), right.start(), text);
    }

    Edit swap(TreeNode first, TreeNode second) {
        return replace(first, second.text()).replace(second, first.text());
    }

    Edit before(TreeNode node, String text) {
        return insert(node.source(), node.start(), text);
    }

    Edit after(TreeNode node, String text) {
        return insert(node.source(), node.end(), text);
    }

    Edit atStartOf(TreeNode block, String text) {
        return insert(block.source(), block.start() + 1, " " + text);
    }

    /** Adds text at the end of a block or class, after its last statement or member. */
    Edit atEndOf(TreeNode node, String text) {
        return insert(node.source(), node.source().text().lastIndexOf('}', node.end() - 1), text + " ");
    }

    /** Renames every use of a name in these sources. */
    Edit rename(List<Source> sources, String old, String name) {
        return and(sources.stream()
                .flatMap(source -> Token.allIn(source).stream()
                        .filter(token -> token.is(old))
                        .map(token -> new Replacement(source, token.start(), token.end(), name)))
                .toList());
    }

    Edit and(List<Replacement> more) {
        return new Edit(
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
