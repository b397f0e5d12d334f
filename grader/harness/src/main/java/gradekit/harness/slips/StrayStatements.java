package gradekit.harness.slips;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.function.Consumer;

/** Removes or moves a statement, or changes how far an if or a loop reaches. */
final class StrayStatements {
    private StrayStatements() {}

    static void suggest(TreeNode node, Consumer<Edit> edits) {
        if (node.is(EmptyStatementTree.class)
                && (node.parent().isLoop() || node.parent().is(IfTree.class))) {
            edits.accept(Edit.logic("A semicolon that ends an if or a loop", 0).replace(node, ""));
        } else if (node.is(ThrowTree.class)
                && node.parent().parent().is(MethodTree.class)
                && !node.parent().parent().isStub()) {
            edits.accept(Edit.compile(Methods.LEFTOVER_STUB).replace(node, ""));
        } else if (node.tree() instanceof IfTree choice
                && choice.getElseStatement() == null
                && node.body().orElse(node).text().matches(".*\\w = .*")) {
            edits.accept(Edit.logic("An if where a while is needed", 2)
                    .replace(node.source(), node.start(), node.start() + 2, "while"));
        }
        if (!node.is(StatementTree.class) || !node.parent().is(BlockTree.class)) {
            return;
        }
        boolean jump = node.is(BreakTree.class)
                || node.is(ContinueTree.class)
                || node.text().equals("return;");
        if (jump || node.is(ExpressionStatementTree.class) || node.is(IfTree.class)) {
            edits.accept(
                    Edit.logic("A statement too many", jump ? 1 : node.text().startsWith("System.out") ? 4 : 2)
                            .about(jump ? node.text() : "" + node.start())
                            .replace(node, ""));
        }
        if (jump) {
            edits.accept(Edit.logic("break and continue mixed up", 1)
                    .replace(node, node.is(ContinueTree.class) ? "break;" : "continue;"));
            edits.accept(Edit.logic("break and continue mixed up", 2)
                    .replace(node, node.is(BreakTree.class) ? "return;" : "break;"));
        }
        move(node, edits);
    }

    private static void move(TreeNode node, Consumer<Edit> edits) {
        List<TreeNode> block = node.parent().statements();
        int index = block.stream().map(TreeNode::tree).toList().indexOf(node.tree());
        TreeNode owner = node.parent().parent();
        boolean simple = (node.is(ExpressionStatementTree.class) || node.is(VariableTree.class))
                && node.text().endsWith(";");
        Edit moved = Edit.logic("A statement in the wrong place", 2);
        if (simple && (owner.isLoop() || owner.is(IfTree.class))) {
            if (index == 0 || node.is(VariableTree.class)) {
                edits.accept(moved.replace(node, "").before(owner, node.text() + " "));
            }
            if (index == block.size() - 1) {
                edits.accept(moved.replace(node, "").after(owner, " " + node.text()));
            }
        }
        if (index < 0 || index + 1 == block.size()) {
            return;
        }
        TreeNode next = block.get(index + 1);
        if (simple && !node.text().startsWith("System.out")) {
            edits.accept(moved.ranked(3).replace(node, "").after(next, " " + node.text()));
            next.body()
                    .filter(it -> it.is(BlockTree.class))
                    .ifPresent(body -> edits.accept(
                            moved.replace(node, "").insert(body.source(), body.start() + 1, " " + node.text())));
        }
        node.body().ifPresent(body -> {
            if (body.is(BlockTree.class) && next.is(ExpressionStatementTree.class)) {
                edits.accept(moved.replace(next, "").atEndOf(body, next.text()));
            }
            // Lines that are indented like the body were meant to be part of it.
            block.subList(index + 1, block.size()).stream()
                    .takeWhile(it -> column(it) > column(node))
                    .reduce((a, b) -> b)
                    .filter(last -> !body.is(BlockTree.class))
                    .ifPresent(last -> edits.accept(Edit.logic("Missing braces around several statements", 0)
                            .before(body, "{ ")
                            .after(last, " }")));
        });
    }

    private static int column(TreeNode node) {
        return node.start() - node.source().lineStart(node.start());
    }
}
