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
 * @param rank how soon to try it, from 0 for the likeliest. Below 0 it is so seldom wrong that, if it helps, no other is tried
 */
record Edit(Slip.Kind kind, String title, String detail, int rank, List<Replacement> replacements) {

    record Replacement(Source source, int start, int end, String text) {}

    static Edit name(String title) {
        return new Edit(Slip.Kind.NAME, title, "", 0, List.of());
    }

    static Edit compile(String title) {
        return new Edit(Slip.Kind.COMPILE, title, "", 0, List.of());
    }

    static Edit logic(String title, int rank) {
        return new Edit(Slip.Kind.LOGIC, title, "", rank, List.of());
    }

    Edit ranked(int newRank) {
        return new Edit(kind, title, detail, newRank, replacements);
    }

    Edit about(String what) {
        return new Edit(kind, title, what, rank, replacements);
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

    Edit before(TreeNode node, String text) {
        return insert(node.source(), node.start(), text);
    }

    Edit after(TreeNode node, String text) {
        return insert(node.source(), node.end(), text);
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
                kind,
                title,
                detail,
                rank,
                Stream.concat(replacements.stream(), more.stream()).toList());
    }

    SourceLine line() {
        return replacements.get(0).source.lineAt(replacements.get(0).start);
    }

    /** Of replacements that overlap, the first in the text wins. */
    Source applyTo(Source source) {
        StringBuilder text = new StringBuilder();
        int done = 0;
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
        return new Source(source.path(), text + source.text().substring(done));
    }
}
