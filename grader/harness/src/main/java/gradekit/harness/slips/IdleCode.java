package gradekit.harness.slips;

import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import gradekit.harness.compile.Analysis;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;

/** Finds code that does nothing. An edit that leaves more of it has switched a piece of the program off. */
final class IdleCode {
    private IdleCode() {}

    static long count(Analysis analysis) {
        Set<Element> read = variables(analysis, use -> !use.isAssignedTo());
        Set<Element> changed = variables(analysis, IdleCode::isChanged);
        return TreeNode.allIn(analysis)
                .filter(node -> isIdle(node, read, changed))
                .count();
    }

    private static Set<Element> variables(Analysis analysis, Predicate<TreeNode> used) {
        return TreeNode.allIn(analysis)
                .filter(node -> node.is(IdentifierTree.class) && used.test(node))
                .flatMap(node -> node.element().stream())
                .collect(toSet());
    }

    private static boolean isChanged(TreeNode use) {
        TreeNode parent = use.parent();
        return use.isAssignedTo()
                || parent.tree().getKind().name().endsWith("CREMENT")
                || (parent.is(CompoundAssignmentTree.class) && parent.start() == use.start());
    }

    private static boolean isIdle(TreeNode node, Set<Element> read, Set<Element> changed) {
        if (node.is(VariableTree.class)) {
            // A counter that nothing counts is as idle as a variable that nothing reads.
            boolean startsConstant =
                    node.initializer().filter(it -> it.is(LiteralTree.class)).isPresent();
            return !node.isField()
                    && node.element()
                            .filter(it -> read.contains(it) && (changed.contains(it) || !startsConstant))
                            .isEmpty();
        }
        if (node.is(AssignmentTree.class)
                || (node.is(BinaryTree.class) && !node.operator().matches("[+*]"))) {
            return node.left().text().equals(node.right().text());
        }
        if (node.is(BinaryTree.class) || node.is(CompoundAssignmentTree.class)) {
            return (node.operator() + node.right().text()).matches("[-+]=?0|[*/]=?1");
        }
        return !node.is(MethodTree.class)
                && node.body().filter(body -> body.text().matches("[\\s{};]*")).isPresent();
    }
}
