package gradekit.harness.slips;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.function.Consumer;

/** Gives a field the value that it never gets, or that it keeps for too long. */
final class Fields {
    private static final Edit UNSET = Edit.logic("A field that never gets its value", 0);

    private Fields() {}

    static void suggest(TreeNode node, Consumer<Edit> edits) {
        List<TreeNode> fields = node.enclosing(ClassTree.class).stream()
                .flatMap(it -> it.members().stream())
                .filter(TreeNode::isField)
                .toList();
        if (node.tree() instanceof AssignmentTree assignment) {
            TreeNode target = node.child(assignment.getVariable());
            TreeNode value = node.child(assignment.getExpression());
            boolean toParameter = target.declaration()
                    .filter(it -> it.parent().is(MethodTree.class))
                    .isPresent();
            if (toParameter && fields.stream().anyMatch(it -> it.name().equals(target.name()))) {
                edits.accept(UNSET.before(target, "this."));
            }
            if (toParameter && value.declaration().filter(TreeNode::isField).isPresent()) {
                edits.accept(UNSET.replace(target, value.text()).replace(value, target.text()));
            }
        } else if (node.is(VariableTree.class) && node.parent().is(BlockTree.class)) {
            boolean inConstructor = node.enclosing(MethodTree.class)
                    .filter(TreeNode::isConstructor)
                    .isPresent();
            for (TreeNode field :
                    fields.stream().filter(it -> it.type().equals(node.type())).toList()) {
                if (field.name().equals(node.name())) {
                    edits.accept(
                            Scopes.undeclare(node, field.name(), Edit.logic("A local variable that hides a field", 0)));
                } else if (inConstructor) {
                    edits.accept(UNSET.after(node, " this." + field.name() + " = " + node.name() + ";"));
                }
            }
        } else if (node.is(MethodTree.class) && !node.isStub()) {
            node.body().ifPresent(body -> fields.forEach(field -> atStartOf(node, body, field, edits)));
        }
    }

    private static void atStartOf(TreeNode method, TreeNode body, TreeNode field, Consumer<Edit> edits) {
        ExpressionTree initializer = ((VariableTree) field.tree()).getInitializer();
        String first = initializer == null ? "" : field.child(initializer).text();
        String target = " " + (field.isStatic() ? "" : "this.") + field.name() + " = ";
        if (field.text().matches("[\\w ]*\\bfinal\\b.*") || first.startsWith("{")) {
            return;
        }
        if (!method.isConstructor()) {
            // Only a method that nothing else in the class calls starts a piece of work.
            boolean entry = method.parent()
                    .descendants(MethodInvocationTree.class)
                    .noneMatch(it -> it.name().equals(method.name())
                            && it.enclosing(MethodTree.class)
                                    .filter(caller -> caller.name().equals("main"))
                                    .isEmpty());
            if (entry
                    && !method.name().equals("main")
                    && (!first.isEmpty() || field.type().equals("int"))) {
                edits.accept(Edit.logic("A field that keeps its value from the last call", 1)
                        .insert(body.source(), body.start() + 1, target + (first.isEmpty() ? "0" : first) + ";"));
            }
            return;
        }
        if (first.startsWith("new ")) {
            edits.accept(Edit.logic("A field that is set up too early", 0)
                    .atEndOf(body, target.stripLeading() + first + ";"));
        }
        boolean assigned = body.descendants(AssignmentTree.class)
                .anyMatch(it -> it.child(((AssignmentTree) it.tree()).getVariable())
                        .declaration()
                        .filter(to -> to.tree().equals(field.tree()))
                        .isPresent());
        for (TreeNode parameter : assigned ? List.<TreeNode>of() : method.parameters()) {
            if (parameter.type().equals(field.type())) {
                edits.accept(UNSET.ranked(1).insert(body.source(), body.start() + 1, target + parameter.name() + ";"));
            } else if (field.type().endsWith("[]") && parameter.type().equals("int")) {
                edits.accept(UNSET.ranked(1)
                        .insert(
                                body.source(),
                                body.start() + 1,
                                target + "new " + field.type().replace("[]", "[" + parameter.name() + "]") + ";"));
            }
        }
    }
}
