package gradekit.harness.slips;

import static java.util.Comparator.comparingInt;

import com.sun.source.tree.MethodInvocationTree;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.SourceRange;
import gradekit.harness.compile.Token;
import gradekit.harness.compile.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A change to try. It keeps every line where it is, so that failures still point at the student's own lines.
 *
 * @param slip what it is recorded as. If that lists changes already, they are shown in place of the real ones
 * @param rank how soon to try it: the lowest first
 */
record SourceEdit(Slip slip, int rank, List<Replacement> replacements) {
    /** The rank of an edit that is seldom wrong. If it brings the compiler further, no other is tried. */
    static final int SURE = -1;

    record Replacement(Source source, int start, int end, String text) implements SourceRange {}

    static SourceEdit of(Slip slip) {
        return new SourceEdit(slip, 0, List.of());
    }

    /** Starts the fix for a name or a declaration that is not the handout's. */
    static SourceEdit nameSlip(String title) {
        return of(Slip.titled(Slip.Kind.NAME, false, title));
    }

    static SourceEdit compileSlip(String title) {
        return of(Slip.titled(Slip.Kind.COMPILE, false, title));
    }

    /** Starts the fix for a known mistake in the logic, which can be seen in the code. */
    static SourceEdit logicSlip(String title) {
        return of(Slip.titled(Slip.Kind.LOGIC, false, title));
    }

    /** Starts a guess at a fix. Nothing in the code shows a mistake, so only passing checks can show that it is right. */
    static SourceEdit blind(String title, int rank) {
        return of(Slip.titled(Slip.Kind.LOGIC, true, title)).ranked(rank);
    }

    SourceEdit ranked(int newRank) {
        return new SourceEdit(slip, newRank, replacements);
    }

    SourceEdit withDetail(String detail) {
        return recordedAs(new Slip(slip.kind(), slip.blind(), slip.title(), detail, slip.changes(), null));
    }

    SourceEdit recordedAs(Slip other) {
        return new SourceEdit(other, rank, replacements);
    }

    /** Replaces some text. The new text stands on one line, and is followed by the line breaks that the old one had. */
    SourceEdit replace(Source source, int from, int to, String text) {
        int lineBreaks = StringUtils.countMatches(source.text().substring(from, to), '\n');
        return and(List.of(new Replacement(source, from, to, text.replace('\n', ' ') + "\n".repeat(lineBreaks))));
    }

    SourceEdit replace(SourceRange part, String text) {
        return replace(part.source(), part.start(), part.end(), text);
    }

    /** Changes several parts in the same way. */
    <T> SourceEdit atEach(Stream<T> parts, BiFunction<SourceEdit, T, SourceEdit> change) {
        return withAll(parts.map(part -> change.apply(of(slip), part)).toList());
    }

    SourceEdit remove(SourceRange part) {
        return replace(part, "");
    }

    SourceEdit insert(Source source, int position, String text) {
        return replace(source, position, position, text);
    }

    /** Replaces what stands between two parts, such as an operator. */
    SourceEdit between(TreeNode left, TreeNode right, String text) {
        return replace(left.source(), left.end(), right.start(), text);
    }

    SourceEdit swap(TreeNode first, TreeNode second) {
        return replace(first, second.text()).replace(second, first.text());
    }

    SourceEdit before(SourceRange part, String text) {
        return insert(part.source(), part.start(), text);
    }

    SourceEdit after(SourceRange part, String text) {
        return insert(part.source(), part.end(), text);
    }

    SourceEdit atStartOf(TreeNode block, String text) {
        return insert(block.source(), block.start() + 1, " " + text);
    }

    /** Adds text at the end of a block or class, after its last statement or member. */
    SourceEdit atEndOf(TreeNode node, String text) {
        return insert(node.source(), node.source().text().lastIndexOf('}', node.end() - 1), text + " ");
    }

    /** Renames the member in {@code value.member}, or the method in a call of it. */
    SourceEdit renameMember(TreeNode use, String name) {
        TreeNode select = use.tree() instanceof MethodInvocationTree call ? use.child(call.getMethodSelect()) : use;
        return replace(select.source(), select.end() - select.name().length(), select.end(), name);
    }

    /** Renames every use of a name in these sources. */
    SourceEdit rename(List<Source> sources, String old, String name) {
        Stream<Token> tokens = sources.stream().flatMap(source -> Token.allIn(source).stream());
        return atEach(tokens.filter(token -> token.is(old)), (edit, token) -> edit.replace(token, name));
    }

    SourceEdit and(List<Replacement> more) {
        return new SourceEdit(
                slip, rank, Stream.concat(replacements.stream(), more.stream()).toList());
    }

    /** Returns this with the replacements of other edits too. */
    SourceEdit withAll(List<SourceEdit> others) {
        return and(others.stream().flatMap(other -> other.replacements.stream()).toList());
    }

    boolean isInside(TreeNode node) {
        return replacements.stream().allMatch(node::contains);
    }

    Source applyTo(Source source) {
        return new Source(source.path(), applyTo(source, 0, source.text().length()));
    }

    /** Returns a part of a source, edited. Of replacements that overlap, the first in the text wins. */
    String applyTo(Source source, int from, int to) {
        List<Replacement> inOrder = new ArrayList<>(replacements);
        inOrder.sort(comparingInt(Replacement::start).thenComparingInt(Replacement::end));
        StringBuilder text = new StringBuilder();
        int done = from;
        for (Replacement next : inOrder) {
            if (next.source.path().equals(source.path()) && next.start >= done) {
                text.append(source.text(), done, next.start).append(next.text);
                done = next.end;
            }
        }
        return text.append(source.text(), done, to).toString();
    }
}
