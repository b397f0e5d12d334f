package gradekit.harness.slips;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.function.Consumer;

/** Changes one constant, or makes a number one more or one less. */
final class Constants {
    private static final String OFF_BY_ONE = "Off by one";

    private Constants() {}

    static void suggest(TreeNode node, Consumer<Edit> edits) {
        Tree parent = node.parent().tree();
        boolean size =
                parent instanceof NewArrayTree array && array.getDimensions().contains(node.tree());
        if (node.tree() instanceof LiteralTree literal && literal.getValue() instanceof Boolean value) {
            edits.accept(Edit.logic("true and false mixed up", 1)
                    .about(
                            parent instanceof ReturnTree
                                    ? "return"
                                    : node.parent().text())
                    .replace(node, "" + !value));
        } else if (node.tree() instanceof LiteralTree literal && literal.getValue() instanceof Integer value) {
            // A table has too many entries to try them early.
            int rank = size || node.parent().is(VariableTree.class) || parent instanceof ReturnTree
                    ? 1
                    : parent instanceof NewArrayTree ? 4 : 2;
            for (int other : new int[] {value + 1, value - 1}) {
                edits.accept(Edit.logic(OFF_BY_ONE, other < 0 ? rank + 1 : rank)
                        .about(value + " " + other)
                        .replace(node, "" + other));
            }
            if (Math.abs(value) > 1 && parent instanceof VariableTree) {
                edits.accept(Edit.logic("A wrong starting value", 2).replace(node, "0"));
            }
            if (value > 1 && (size || parent instanceof BinaryTree || parent instanceof AssignmentTree)) {
                node.variables().stream()
                        .filter(it -> it.type().equals("int")
                                && (it.isField() || it.parent().is(MethodTree.class)))
                        .limit(3)
                        .forEach(it -> edits.accept(Edit.logic("A fixed number in place of a variable", 2)
                                .about(value + " " + it.name())
                                .replace(node, it.name())));
            }
        } else if (node.is(ExpressionTree.class)
                && node.type().equals("int")
                && !node.is(ParenthesizedTree.class)
                && !node.is(PrimitiveTypeTree.class)) {
            offByOne(node, size, edits);
        }
    }

    private static void offByOne(TreeNode node, boolean size, Consumer<Edit> edits) {
        TreeNode parent = node.parent();
        boolean ownResult = node.is(MethodInvocationTree.class)
                && node.declaration().isPresent()
                && !parent.is(ExpressionStatementTree.class);
        boolean argument = parent.tree() instanceof MethodInvocationTree call
                && call.getArguments().contains(node.tree());
        boolean index = parent.tree() instanceof ArrayAccessTree access
                && access.getIndex().equals(node.tree());
        boolean recursive = argument
                && parent.name()
                        .equals(node.enclosing(MethodTree.class)
                                .map(TreeNode::name)
                                .orElse(""));
        boolean start =
                parent.tree() instanceof VariableTree variable && node.tree().equals(variable.getInitializer());
        if (size || ownResult || parent.is(ReturnTree.class) || argument || index || start) {
            int rank = size || ownResult || recursive || parent.is(ReturnTree.class) ? 1 : 3;
            for (String change : List.of(" + 1", " - 1")) {
                edits.accept(Edit.logic(OFF_BY_ONE, rank)
                        .about((index ? "index" : node.text()) + change)
                        .after(node, change));
            }
        }
        if (node.text().matches("Integer.M(AX|IN)_VALUE")) {
            edits.accept(Edit.logic("A wrong starting value", 1).replace(node, "0"));
        }
    }
}
