package gradekit.harness.slips;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.VariableTree;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;

/** Fixes the known mistakes of beginners that can be seen in the code. More are in {@code logic-rules.txt}. */
final class NamedSlips {
    static final String PRINTING = "Printing instead of returning";
    private static final SourceEdit UNSET = SourceEdit.named("A field that never gets its value");

    private NamedSlips() {}

    static void suggest(TreeNode node, Consumer<SourceEdit> edits) {
        if (node.is(BinaryTree.class)) {
            operator(node, edits);
        } else if (node.is(AssignmentTree.class)) {
            assignment(node, edits);
        } else if (node.is(VariableTree.class) && node.parent().is(BlockTree.class)) {
            fields(node)
                    .filter(field ->
                            field.name().equals(node.name()) && field.type().equals(node.type()))
                    .forEach(field -> edits.accept(
                            Scopes.undeclare(node, SourceEdit.named("A local variable that hides a field"))));
        } else if (isLeftoverStub(node)) {
            edits.accept(SourceEdit.compile(MethodFixes.LEFTOVER_STUB).replace(node, ""));
        } else if (node.is(IfTree.class) || node.isLoop()) {
            node.body()
                    .filter(body -> body.is(EmptyStatementTree.class))
                    .ifPresent(body -> edits.accept(SourceEdit.named("A semicolon that ends an if or a loop")
                            .replace(body, "")));
        } else if (node.isPrint()) {
            printing(node.parent(), edits);
        }
    }

    static boolean isLeftoverStub(TreeNode node) {
        TreeNode method = node.parent().parent();
        return node.is(ThrowTree.class)
                && method.is(MethodTree.class)
                && !method.isStub()
                && node.text().contains("UnsupportedOperationException");
    }

    /** Returns the values of this type that a statement prints, or works out and drops. */
    static Stream<String> resultsOf(TreeNode statement, String type) {
        if (!(statement.tree() instanceof ExpressionStatementTree it
                && it.getExpression() instanceof MethodInvocationTree tree)) {
            return Stream.empty();
        }
        TreeNode call = statement.child(tree);
        Stream<TreeNode> parts =
                call.isPrint() ? call.arguments().stream().flatMap(TreeNode::descendants) : Stream.of(call);
        return parts.filter(part -> hasType(part, type) && !hasType(part.parent(), type))
                .limit(2)
                .map(TreeNode::text);
    }

    private static void operator(TreeNode node, Consumer<SourceEdit> edits) {
        TreeNode left = node.left();
        TreeNode right = node.right();
        String operator = node.operator();
        if (operator.matches("[=!]=")
                && left.type().startsWith("java.lang.")
                && right.type().equals(left.type())) {
            edits.accept(SourceEdit.named("Text compared with == or !=")
                    .before(left, operator.equals("==") ? "" : "!")
                    .between(left, right, ".equals(")
                    .after(right, ")"));
        } else if (operator.equals("<=") && right.text().matches("[\\w.\\[\\]]+\\.(length|length\\(\\)|size\\(\\))")) {
            edits.accept(SourceEdit.named("<= with a length, which is one past the last index")
                    .between(left, right, " < "));
        } else if (left.type().equals("char")
                && right.text().matches("\\d")
                && node.type().equals("boolean")) {
            edits.accept(SourceEdit.named("A digit without its quotation marks")
                    .before(right, "'")
                    .after(right, "'"));
        } else if (operator.equals("/") && node.type().matches("int|long") && becomesAFraction(node)) {
            SourceEdit edit = SourceEdit.named("A division that drops the fraction");
            edits.accept(right.text().matches("\\d+") ? edit.after(right, ".0") : edit.before(node, "(double) "));
        }
    }

    private static boolean becomesAFraction(TreeNode division) {
        return division.ancestors().anyMatch(it -> it.type().matches("double|float") || it.isPrint());
    }

    private static void assignment(TreeNode node, Consumer<SourceEdit> edits) {
        TreeNode target = node.left();
        TreeNode value = node.right();
        boolean toParameter = target.element()
                .filter(it -> it.getKind() == ElementKind.PARAMETER)
                .isPresent();
        if (!node.parent().is(ExpressionStatementTree.class) && node.type().equals("boolean")) {
            edits.accept(SourceEdit.named("One = where two are needed").between(target, value, " == "));
        } else if (toParameter && fields(node).anyMatch(field -> field.name().equals(target.name()))) {
            edits.accept(UNSET.before(target, "this."));
        } else if (toParameter && fields(node).anyMatch(field -> field.name().equals(value.name()))) {
            edits.accept(UNSET.swap(target, value));
        }
    }

    private static void printing(TreeNode statement, Consumer<SourceEdit> edits) {
        statement.following().stream()
                .limit(1)
                .filter(next -> next.tree() instanceof ReturnTree exit && exit.getExpression() instanceof LiteralTree)
                .forEach(next -> resultsOf(statement, statement.member().type())
                        .forEach(result -> edits.accept(SourceEdit.named(PRINTING)
                                .replace(statement, "")
                                .replace(next, "return " + result + ";"))));
    }

    private static Stream<TreeNode> fields(TreeNode node) {
        return node.enclosing(ClassTree.class).stream()
                .flatMap(type -> type.members().stream())
                .filter(TreeNode::isField);
    }

    private static boolean hasType(TreeNode value, String type) {
        return !type.equals("void")
                && value.type()
                        .replace("java.lang.Integer", "int")
                        .replace("java.lang.Boolean", "boolean")
                        .equals(type);
    }
}
