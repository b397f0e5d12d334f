package gradekit.harness.slips;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Returns a value that is only printed or thrown away, or returns later than the student does. */
final class Returns {
    static final String PRINTING = "Printing instead of returning";

    private Returns() {}

    static void suggest(TreeNode node, Consumer<Edit> edits) {
        TreeNode method = node.enclosing(MethodTree.class).orElse(node);
        if (node.tree() instanceof ReturnTree exit && exit.getExpression() != null) {
            TreeNode value = node.child(exit.getExpression());
            if (value.is(LiteralTree.class)) {
                method.descendants(ExpressionStatementTree.class)
                        .filter(it -> it.end() <= node.start())
                        .flatMap(it -> results(it, method.type())
                                .map(result ->
                                        Edit.logic(PRINTING, 0).replace(it, "").replace(value, result)))
                        .forEach(edits);
                node.variables().stream()
                        .filter(it ->
                                it.type().equals(method.type()) && !it.parent().is(MethodTree.class))
                        .limit(3)
                        .forEach(it -> edits.accept(Edit.logic("A constant in place of the result", 1)
                                .replace(value, it.name())));
            }
            // A loop that returns either way looks at its first turn alone.
            node.ancestors()
                    .filter(TreeNode::isLoop)
                    .reduce((inner, outer) -> outer)
                    .ifPresent(loop -> {
                        boolean inElse = node.enclosing(IfTree.class)
                                .flatMap(TreeNode::body)
                                .filter(it -> it.end() <= node.start())
                                .isPresent();
                        Edit edit = Edit.logic("A return that ends a loop too early", inElse ? 0 : 2)
                                .replace(node, ";");
                        edits.accept(edit);
                        edits.accept(edit.after(loop, " " + node.text()));
                        if (method.type().equals("int")) {
                            method.body().stream()
                                    .flatMap(it -> it.statements().stream())
                                    .filter(it -> it.is(VariableTree.class)
                                            && it.type().equals("int")
                                            && it.end() < loop.start())
                                    .forEach(it -> edits.accept(Edit.logic(edit.title(), 2)
                                            .replace(
                                                    node,
                                                    it.name() + " = Math.max(" + it.name() + ", " + value.text()
                                                            + ");")));
                        }
                    });
        } else if (node.tree() instanceof ExpressionStatementTree statement
                && statement.getExpression() instanceof MethodInvocationTree tree) {
            TreeNode call = node.child(tree);
            Edit edit = Edit.logic(
                    "A result that is thrown away", call.declaration().isPresent() ? 0 : 2);
            for (TreeNode variable : node.variables().stream()
                    .filter(it -> it.type().equals(call.type()))
                    .limit(3)
                    .toList()) {
                edits.accept(edit.before(call, variable.name() + " = "));
                if (call.type().equals("int")) {
                    edits.accept(edit.before(call, variable.name() + " = Math.max(" + variable.name() + ", ")
                            .after(call, ")"));
                }
            }
            inPlaceOf(node, method.type(), Edit.logic(PRINTING, 1)).forEach(edits);
        }
    }

    /** Returns edits that turn a statement which prints or computes a value of this type into a return of it. */
    static List<Edit> inPlaceOf(TreeNode statement, String type, Edit edit) {
        return results(statement, type)
                .map(result -> edit.replace(statement, "return " + result + ";"))
                .toList();
    }

    private static Stream<String> results(TreeNode statement, String type) {
        if (!(statement.tree() instanceof ExpressionStatementTree it
                        && it.getExpression() instanceof MethodInvocationTree call)
                || type.equals("void")) {
            return Stream.empty();
        }
        TreeNode value = statement.child(call);
        Stream<TreeNode> parts = value.name().startsWith("print")
                ? value.children(call.getArguments()).stream().flatMap(TreeNode::descendants)
                : Stream.of(value);
        return parts.filter(part -> hasType(part, type) && !hasType(part.parent(), type))
                .limit(2)
                .map(TreeNode::text);
    }

    private static boolean hasType(TreeNode value, String type) {
        return value.type()
                .replace("java.lang.Integer", "int")
                .replace("java.lang.Boolean", "boolean")
                .equals(type);
    }
}
