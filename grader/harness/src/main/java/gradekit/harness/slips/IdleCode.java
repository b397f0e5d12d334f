package gradekit.harness.slips;

import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.TreeNode;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;

/** Finds code that does nothing. An edit that leaves more of it has switched a piece of the program off. */
final class IdleCode {
    private static final Set<String> NO_CHANGE = Set.of("+0", "-0", "*1", "/1", "+=0", "-=0", "*=1", "/=1");

    private IdleCode() {}

    static long count(Analysis analysis) {
        Set<Element> read = variables(analysis, use -> !use.isAssignedTo());
        Set<Element> changed = variables(analysis, IdleCode::isChanged);
        return TreeNode.allIn(analysis)
                .filter(node -> isIdle(node, read, changed))
                .count();
    }

    private static Set<Element> variables(Analysis analysis, Predicate<TreeNode> used) {
        return TreeNode.allIn(analysis, IdentifierTree.class)
                .filter(used)
                .flatMap(use -> use.element().stream())
                .collect(toSet());
    }

    private static boolean isChanged(TreeNode use) {
        TreeNode parent = use.parent();
        return use.isAssignedTo()
                || parent.isIncrementOrDecrement()
                || (parent.is(CompoundAssignmentTree.class) && parent.start() == use.start());
    }

    private static boolean isIdle(TreeNode node, Set<Element> read, Set<Element> changed) {
        if (node.is(VariableTree.class)) {
            // A counter that nothing counts is as idle as a variable that nothing reads.
            Element variable = node.element().orElse(null);
            boolean neverCounts = !node.children(LiteralTree.class).isEmpty() && !changed.contains(variable);
            return !node.isField() && (neverCounts || !read.contains(variable));
        }
        boolean isOperation = node.is(BinaryTree.class) || node.is(CompoundAssignmentTree.class);
        if (isOperation && NO_CHANGE.contains(node.operator() + node.right().text())) {
            return true;
        }
        if (node.is(AssignmentTree.class)
                || (node.is(BinaryTree.class) && !Set.of("+", "*").contains(node.operator()))) {
            return node.left().text().equals(node.right().text());
        }
        return !node.is(MethodTree.class)
                && node.body().filter(IdleCode::isEmpty).isPresent();
    }

    private static boolean isEmpty(TreeNode statement) {
        return statement.descendants().allMatch(part -> part.is(BlockTree.class) || part.is(EmptyStatementTree.class));
    }
}
