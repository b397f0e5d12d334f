package gradekit.harness.slips;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import gradekit.harness.compile.TreeNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Fixes what a program prints or returns as text: a spelling, a line break, or lines left over from debugging. */
final class OutputEdits {
    private static final String MISSPELT = "Text that differs a little from the expected text";
    private static final String LEFT_OVER = "Output that was not asked for";
    private static final String ADVICE =
            "To avoid this, compare your output with the handout's, character by character.";
    private static final SourceEdit LINE_BREAK = edit("A line break too many or too few", true);

    private final ExpectedTexts expected;
    private final List<SourceEdit> corrections = new ArrayList<>();
    // The removals of print statements whose words no check expects, and of those that have no words.
    private final List<SourceEdit> unexpected = new ArrayList<>();
    private final List<SourceEdit> wordless = new ArrayList<>();

    OutputEdits(Collection<String> texts) {
        expected = new ExpectedTexts(texts);
    }

    /** Whether this prints, or is a text that is not just compared with something or searched for. */
    static boolean mayBeOutput(TreeNode node) {
        TreeNode user = node.parent();
        if (!(node.literalValue() instanceof String)) {
            return node.isPrint();
        }
        if (user.is(MethodInvocationTree.class)) {
            return user.name().matches("print.*|format|append|join|show\\w*Dialog");
        }
        if (user.is(BinaryTree.class)) {
            return user.operator().equals("+");
        }
        // Newer JDKs put the label of a case into a tree of its own.
        return !user.is(MemberSelectTree.class) && !user.tree().getKind().name().contains("CASE");
    }

    List<SourceEdit> editsAt(TreeNode node) {
        if (node.literalValue() instanceof String text && mayBeOutput(node)) {
            return spellings(node, text);
        }
        if (node.isPrint() && node.parent().is(ExpressionStatementTree.class)) {
            return Stream.concat(lineBreak(node).stream(), Stream.of(removal(node)))
                    .toList();
        }
        boolean printsARow =
                node.isLoop() && node.descendants().anyMatch(part -> part.isPrint() && part.isNamed("print"));
        return printsARow && node.parent().is(BlockTree.class)
                ? List.of(LINE_BREAK.after(node, " System.out.println();"))
                : List.of();
    }

    /** Returns the edits for several places at once. Where all output is compared, no check passes until all are made. */
    List<SourceEdit> together() {
        List<SourceEdit> allButTheLast = wordless.subList(0, Math.max(0, wordless.size() - 1));
        return Stream.of(
                        joined(MISSPELT, corrections, List.of()),
                        joined(LEFT_OVER, unexpected, List.of()),
                        joined(LEFT_OVER, unexpected, wordless),
                        joined(LEFT_OVER, unexpected, allButTheLast),
                        joined(corrections.isEmpty() ? LEFT_OVER : MISSPELT, corrections, unexpected))
                .filter(edit -> edit.replacements().size() > 1)
                .distinct()
                .toList();
    }

    private List<SourceEdit> spellings(TreeNode literal, String text) {
        boolean mayBeTheAnswer =
                text.chars().anyMatch(Character::isDigit) || !hasLetters(text) || isHardCoded(literal.member());
        List<SourceEdit> edits = expected.near(text).stream()
                .map(other -> edit(MISSPELT, mayBeTheAnswer).replace(literal, quoted(other)))
                .toList();
        if (!edits.isEmpty() && !expected.holds(text)) {
            corrections.add(edits.get(0));
        }
        return edits;
    }

    private static Optional<SourceEdit> lineBreak(TreeNode call) {
        if (call.arguments().isEmpty()) {
            return Optional.empty();
        }
        if (call.isNamed("print", "println")) {
            return Optional.of(LINE_BREAK.renameMember(call, call.isNamed("print") ? "println" : "print"));
        }
        TreeNode first = call.arguments().get(0);
        TreeNode last = first.is(BinaryTree.class) ? first.right() : first;
        boolean endsMidLine =
                last.literalValue() instanceof String format && !format.endsWith("\n") && !format.endsWith("%n");
        return endsMidLine ? Optional.of(LINE_BREAK.insert(call.source(), last.end() - 1, "%n")) : Optional.empty();
    }

    // To drop words that the checks expect is to drop an answer. That needs as much evidence as a blind edit.
    private SourceEdit removal(TreeNode call) {
        List<String> words = call.descendants(LiteralTree.class)
                .map(literal -> String.valueOf(literal.literalValue()))
                .filter(text -> hasLetters(text.replaceAll("%\\S*", "")))
                .toList();
        boolean isExpected = words.stream()
                .anyMatch(text -> expected.holds(text) || !expected.near(text).isEmpty());
        SourceEdit removal = edit(LEFT_OVER, isExpected || words.isEmpty() || isHardCoded(call.member()))
                .remove(call.parent());
        if (!isExpected) {
            (words.isEmpty() ? wordless : unexpected).add(removal);
        }
        return removal;
    }

    private static SourceEdit joined(String title, List<SourceEdit> some, List<SourceEdit> more) {
        boolean blind = Stream.concat(some.stream(), more.stream())
                .anyMatch(edit -> edit.slip().blind());
        return edit(title, blind).withAll(some).withAll(more);
    }

    private static SourceEdit edit(String title, boolean blind) {
        return SourceEdit.of(Slip.titled(Slip.Kind.NAME, blind, title))
                .ranked(SourceEdit.SURE)
                .withDetail(ADVICE);
    }

    private static boolean hasLetters(String text) {
        return text.codePoints().anyMatch(Character::isLetter);
    }

    private static String quoted(String text) {
        String[] plain = {"\\", "\"", "\n", "\r", "\t"};
        return '"' + StringUtils.replaceEach(text, plain, new String[] {"\\\\", "\\\"", "\\n", "\\r", "\\t"}) + '"';
    }

    // Such a method gives the same output whatever it is asked.
    private static boolean isHardCoded(TreeNode method) {
        return method.descendants()
                .filter(node -> node.is(ReturnTree.class) || node.isPrint())
                .map(node -> node.isPrint() ? node.parent() : node)
                .allMatch(statement -> statement.parent().parent().is(MethodTree.class)
                        && statement.descendants().noneMatch(OutputEdits::mayVary));
    }

    private static boolean mayVary(TreeNode part) {
        return part.is(MethodInvocationTree.class)
                ? !part.isPrint()
                : part.isVariable() && !part.text().startsWith("System.");
    }
}
