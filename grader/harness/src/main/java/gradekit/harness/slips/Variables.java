package gradekit.harness.slips;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Uses another variable, or two in the other order, or an array's entry in place of its index. */
final class Variables {
    private Variables() {}

    static void suggest(TreeNode node, Consumer<Edit> edits) {
        if (node.is(IdentifierTree.class)
                && node.declaration().filter(it -> it.is(VariableTree.class)).isPresent()) {
            otherVariables(node, edits);
        } else if (node.tree() instanceof ArrayAccessTree outer
                && outer.getExpression() instanceof ArrayAccessTree inner) {
            swap(node.child(inner.getIndex()), node.child(outer.getIndex()), edits);
        } else if (node.tree() instanceof MethodInvocationTree call
                && node.declaration().isPresent()) {
            List<TreeNode> arguments = node.children(call.getArguments());
            IntStream.range(1, arguments.size()).forEach(i -> swap(arguments.get(i - 1), arguments.get(i), edits));
        }
        if (node.tree() instanceof ArrayAccessTree access && node.type().equals("int")) {
            edits.accept(Edit.logic("An index and its entry mixed up", 3)
                    .replace(node, node.child(access.getIndex()).text()));
        }
        boolean assigned = (node.parent().tree() instanceof VariableTree variable
                        && node.tree().equals(variable.getInitializer()))
                || (node.parent().tree() instanceof AssignmentTree assignment
                        && node.tree().equals(assignment.getExpression()));
        if (node.is(IdentifierTree.class) && (assigned || node.parent().is(MethodInvocationTree.class))) {
            Edit copy = Edit.logic("A second name for an array or a list, in place of a copy", assigned ? 0 : 2);
            if (node.type().endsWith("[]")) {
                edits.accept(copy.after(node, ".clone()"));
            } else if (assigned && node.type().matches("java\\.util\\.\\w*(List|Set)<.*")) {
                edits.accept(copy.before(
                                node,
                                node.type().contains("Set<")
                                        ? "new java.util.HashSet<>("
                                        : "new java.util.ArrayList<>(")
                        .after(node, ")"));
            }
        }
    }

    private static void otherVariables(TreeNode use, Consumer<Edit> edits) {
        List<TreeNode> variables = use.variables();
        // In a loop's own header, any variable but its counter is suspect.
        Optional<TreeNode> loop = use.enclosing(ForLoopTree.class)
                .filter(it -> it.body().orElse(it).start() > use.start());
        boolean strayCounter = loop.isPresent()
                && use.declaration()
                        .filter(it -> it.parent().is(ForLoopTree.class)
                                && !it.parent().tree().equals(loop.get().tree()))
                        .isPresent();
        List<TreeNode> alike = variables.stream()
                .filter(it -> it.type().equals(use.type()) && !it.name().equals(use.name()))
                .limit(5)
                .toList();
        for (TreeNode other : alike) {
            boolean unused = other.parent()
                    .descendants(IdentifierTree.class)
                    .noneMatch(it -> it.name().equals(other.name()));
            int rank = strayCounter || unused ? 0 : use.type().equals("int") ? 3 : 1;
            edits.accept(Edit.logic("A wrong variable", rank)
                    .about(use.name() + " " + other.name())
                    .replace(use, other.name()));
        }
        // The counter of a loop over an array may stand for that array's entry.
        use.declaration()
                .map(TreeNode::parent)
                .filter(it -> it.tree() instanceof ForLoopTree)
                .ifPresent(header -> {
                    ExpressionTree condition = ((ForLoopTree) header.tree()).getCondition();
                    for (TreeNode array : condition == null || loop.isPresent() ? List.<TreeNode>of() : variables) {
                        if (header.child(condition).text().contains(array.name() + ".length")
                                && array.type().equals("int[]")) {
                            edits.accept(Edit.logic("An index and its entry mixed up", 1)
                                    .about(use.name())
                                    .before(use, array.name() + "[")
                                    .after(use, "]"));
                        }
                    }
                });
    }

    private static void swap(TreeNode first, TreeNode second, Consumer<Edit> edits) {
        if (first.type().equals(second.type()) && !first.text().equals(second.text())) {
            edits.accept(Edit.logic("Two values in the wrong order", 2)
                    .replace(first, second.text())
                    .replace(second, first.text()));
        }
    }
}
