package gradekit.harness.slips;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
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
    private final List<SourceEdit> unexpected = new ArrayList<>();
    private final List<SourceEdit> wordless = new ArrayList<>();

    OutputEdits(Collection<String> texts) {
        expected = new ExpectedTexts(texts);
    }

    void suggest(TreeNode node, Consumer<SourceEdit> edits) {
        if (node.tree() instanceof LiteralTree literal && literal.getValue() instanceof String text && isOutput(node)) {
            SourceEdit edit = edit(MISSPELT, text.matches("(?s).*\\d.*|\\P{L}*") || isHardCoded(node.member()));
            List<SourceEdit> near = expected.near(text).stream()
                    .map(other -> edit.replace(node, quoted(other)))
                    .toList();
            near.forEach(edits);
            if (!near.isEmpty() && !expected.holds(text)) {
                corrections.add(near.get(0));
            }
        } else if (node.isPrint() && node.parent().is(ExpressionStatementTree.class)) {
            lineBreak(node, edits);
            removal(node, edits);
        } else if (node.isLoop()
                && node.parent().is(BlockTree.class)
                && node.text().contains("System.out.print(")) {
            edits.accept(LINE_BREAK.after(node, " System.out.println();"));
        }
    }

    /** Returns the edits for several places at once. Where all output is compared, no check passes until all are made. */
    List<SourceEdit> together() {
        List<SourceEdit> allButTheLast = wordless.subList(0, Math.max(0, wordless.size() - 1));
        return Stream.of(
                        joined(MISSPELT, List.of(corrections)),
                        joined(LEFT_OVER, List.of(unexpected)),
                        joined(LEFT_OVER, List.of(unexpected, wordless)),
                        joined(LEFT_OVER, List.of(unexpected, allButTheLast)),
                        joined(corrections.isEmpty() ? LEFT_OVER : MISSPELT, List.of(corrections, unexpected)))
                .filter(edit -> edit.replacements().size() > 1)
                .distinct()
                .toList();
    }

    private static void lineBreak(TreeNode call, Consumer<SourceEdit> edits) {
        int name = call.source().text().indexOf("print", call.start());
        if (call.name().matches("print|println") && !call.arguments().isEmpty()) {
            edits.accept(LINE_BREAK.replace(
                    call.source(),
                    name,
                    name + call.name().length(),
                    call.name().equals("print") ? "println" : "print"));
        } else if (call.name().equals("printf")
                && call.arguments().get(0).text().matches("\".*[^n]\"")) {
            edits.accept(
                    LINE_BREAK.insert(call.source(), call.arguments().get(0).end() - 1, "%n"));
        }
    }

    // To drop words that the checks expect somewhere is to drop an answer, which needs as much evidence as a blind
    // edit.
    private void removal(TreeNode call, Consumer<SourceEdit> edits) {
        List<String> words = call.descendants(LiteralTree.class)
                .map(it -> String.valueOf(((LiteralTree) it.tree()).getValue()))
                .filter(text -> !StringUtils.isBlank(text.replaceAll("%\\S*|\\P{L}", "")))
                .toList();
        boolean isExpected = words.stream()
                .anyMatch(text -> expected.holds(text) || !expected.near(text).isEmpty());
        SourceEdit removal = edit(LEFT_OVER, isExpected || words.isEmpty() || isHardCoded(call.member()))
                .replace(call.parent(), "");
        edits.accept(removal);
        if (!isExpected) {
            (words.isEmpty() ? wordless : unexpected).add(removal);
        }
    }

    private static SourceEdit joined(String title, List<List<SourceEdit>> groups) {
        List<SourceEdit> edits = groups.stream().flatMap(List::stream).toList();
        return edit(title, edits.stream().anyMatch(it -> it.slip().blind()))
                .and(edits.stream().flatMap(it -> it.replacements().stream()).toList());
    }

    private static SourceEdit edit(String title, boolean blind) {
        return SourceEdit.of(Slip.Kind.NAME, blind, title, -1).about(ADVICE);
    }

    private static String quoted(String text) {
        String[] plain = {"\\", "\"", "\n", "\r", "\t"};
        return '"' + StringUtils.replaceEach(text, plain, new String[] {"\\\\", "\\\"", "\\n", "\\r", "\\t"}) + '"';
    }

    // A text that is compared with something, or searched for, is part of the logic.
    private static boolean isOutput(TreeNode literal) {
        TreeNode user = literal.parent();
        if (user.is(BinaryTree.class)) {
            return user.operator().equals("+");
        }
        return user.is(MethodInvocationTree.class)
                ? user.name().matches("print.*|format|append|join|show\\w*Dialog")
                : !user.is(MemberSelectTree.class)
                        && !user.tree().getKind().name().contains("CASE");
    }

    // Such a method gives the same output whatever it is asked.
    private static boolean isHardCoded(TreeNode method) {
        return method.descendants()
                .filter(it -> it.is(ReturnTree.class) || it.isPrint())
                .map(it -> it.isPrint() ? it.parent() : it)
                .allMatch(statement -> statement.parent().parent().is(MethodTree.class)
                        && statement
                                .descendants()
                                .noneMatch(it -> it.isVariable() && !it.text().startsWith("System."))
                        && statement.descendants(MethodInvocationTree.class).allMatch(TreeNode::isPrint));
    }
}
