package gradekit.harness.slips;

import static gradekit.harness.slips.SourceEdit.compileSlip;
import static gradekit.harness.slips.SourceEdit.logicSlip;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import gradekit.harness.compile.TreeNode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;

/** Fixes the known mistakes of beginners that can be seen in the code. */
final class KnownMistakes {
    static final SourceEdit PRINTING = logicSlip("Printing instead of returning");
    static final SourceEdit LEFTOVER_STUB = compileSlip("The starter's stub is still there");
    private static final SourceEdit UNSET_FIELD = logicSlip("A field that never gets its value");
    private static final SourceEdit LOST_INCREMENT = logicSlip("A ++ whose result is lost");

    private KnownMistakes() {}

    static List<SourceEdit> editsAt(TreeNode node) {
        if (node.is(BinaryTree.class)) {
            return operator(node, node.left(), node.operator(), node.right());
        }
        if (node.is(AssignmentTree.class)) {
            return assignment(node, node.left(), node.right());
        }
        if (node.is(VariableTree.class) && node.parent().is(BlockTree.class)) {
            return fieldsAround(node)
                    .filter(field -> field.isNamed(node.name()) && field.hasType(node.type()))
                    .map(field -> Scopes.undeclare(node, logicSlip("A local variable that hides a field")))
                    .toList();
        }
        if (isLeftoverStub(node)) {
            return List.of(LEFTOVER_STUB.remove(node));
        }
        if (isPostfix(node) && node.isArgument()) {
            String sign = node.tree().getKind() == Tree.Kind.POSTFIX_INCREMENT ? " + " : " - ";
            return List.of(LOST_INCREMENT.replace(node, node.left().text() + sign + "1"));
        }
        if (isScannerCall(node, "nextInt", "nextDouble", "nextLong")) {
            return restOfTheLine(node);
        }
        if (node.isPrint()) {
            return printedResult(node.parent());
        }
        return node.body().filter(body -> body.is(EmptyStatementTree.class)).stream()
                .map(logicSlip("A semicolon that ends an if or a loop")::remove)
                .toList();
    }

    static boolean isLeftoverStub(TreeNode node) {
        TreeNode method = node.parent().parent();
        return node.is(ThrowTree.class)
                && method.is(MethodTree.class)
                && !method.isStub()
                && node.left().hasType(UnsupportedOperationException.class.getName());
    }

    /** Returns the values of this type that a statement prints, or works out and drops. */
    static Stream<String> resultsOf(TreeNode statement, String type) {
        boolean isCall =
                statement.is(ExpressionStatementTree.class) && statement.left().is(MethodInvocationTree.class);
        if (!isCall || type.equals("void")) {
            return Stream.empty();
        }
        TreeNode call = statement.left();
        Stream<TreeNode> parts =
                call.isPrint() ? call.arguments().stream().flatMap(TreeNode::descendants) : Stream.of(call);
        return parts.filter(part -> yields(part, type) && !yields(part.parent(), type))
                .limit(2)
                .map(TreeNode::text);
    }

    private static List<SourceEdit> operator(TreeNode node, TreeNode left, String operator, TreeNode right) {
        boolean isLength = right.is(MethodInvocationTree.class)
                ? right.isNamed("length", "size")
                : right.is(MemberSelectTree.class) && right.isNamed("length");
        boolean isDigit = right.is(LiteralTree.class) && right.text().length() == 1;
        boolean bothObjects = left.type().startsWith("java.lang.") && right.hasType(left.type());
        if (bothObjects && Set.of("==", "!=").contains(operator)) {
            SourceEdit edit = logicSlip("Text compared with == or !=");
            return List.of(edit.before(left, operator.equals("==") ? "" : "!")
                    .between(left, right, ".equals(")
                    .after(right, ")"));
        }
        if (operator.equals("<=") && isLength && isUsedAsAnIndex(left)) {
            return List.of(logicSlip("<= with a length, which is one past the last index")
                    .between(left, right, " < "));
        }
        if (left.hasType("char") && node.hasType("boolean") && isDigit) {
            return List.of(logicSlip("A digit without its quotation marks").replace(right, "'" + right.text() + "'"));
        }
        if (operator.equals("/") && node.hasType("int", "long") && hasRoomForAFraction(node)) {
            SourceEdit edit = logicSlip("A division that drops the fraction");
            return List.of(
                    right.literalValue() instanceof Integer ? edit.after(right, ".0") : edit.before(node, "(double) "));
        }
        return List.of();
    }

    // A count, or the end of a range, may well equal the length.
    private static boolean isUsedAsAnIndex(TreeNode value) {
        Stream<TreeNode> inBrackets =
                value.member().descendants(ArrayAccessTree.class).map(TreeNode::right);
        Stream<TreeNode> inCalls = value.member()
                .descendants(MethodInvocationTree.class)
                .flatMap(call -> call.arguments().stream().limit(1));
        return Stream.concat(inBrackets, inCalls)
                .flatMap(TreeNode::descendants)
                .anyMatch(part -> part.text().equals(value.text()));
    }

    private static boolean hasRoomForAFraction(TreeNode division) {
        return division.ancestors().anyMatch(user -> user.hasType("double", "float") || user.isPrint());
    }

    private static List<SourceEdit> assignment(TreeNode node, TreeNode target, TreeNode value) {
        boolean toParameter = target.element().map(Element::getKind).equals(Optional.of(ElementKind.PARAMETER));
        String sign = node.source().text().substring(value.start() - 1, value.start() + 2);
        if (!node.parent().is(ExpressionStatementTree.class) && node.hasType("boolean")) {
            return List.of(logicSlip("One = where two are needed").between(target, value, " == "));
        }
        if (sign.equals("=+ ") || sign.equals("=- ")) {
            SourceEdit edit = logicSlip("A sign on the wrong side of =");
            return List.of(edit.replace(node.source(), value.start() - 1, value.start() + 1, sign.charAt(1) + "="));
        }
        if (isPostfix(value) && value.left().text().equals(target.text())) {
            return List.of(LOST_INCREMENT.replace(node, value.text()));
        }
        if (toParameter && fieldsAround(node).anyMatch(field -> field.isNamed(target.name()))) {
            return List.of(UNSET_FIELD.before(target, "this."));
        }
        if (toParameter && fieldsAround(node).anyMatch(field -> field.isNamed(value.name()))) {
            return List.of(UNSET_FIELD.swap(target, value));
        }
        return List.of();
    }

    // After a number, nextLine() gives only the empty rest of that number's line.
    private static List<SourceEdit> restOfTheLine(TreeNode read) {
        String scanner = read.left().left().text();
        boolean readsLinesToo = TreeNode.allIn(read.analysis()).anyMatch(other -> isScannerCall(other, "nextLine"));
        return read
                .enclosing(StatementTree.class)
                .filter(statement -> readsLinesToo && statement.parent().is(BlockTree.class))
                .filter(statement -> statement.is(VariableTree.class) || statement.is(ExpressionStatementTree.class))
                .map(statement -> logicSlip("A nextLine() that reads only the rest of a number's line")
                        .after(statement, " " + scanner + ".nextLine();"))
                .stream()
                .toList();
    }

    private static boolean isScannerCall(TreeNode node, String... methods) {
        return node.is(MethodInvocationTree.class)
                && node.isNamed(methods)
                && node.left().is(MemberSelectTree.class)
                && node.left().left().hasType("java.util.Scanner");
    }

    // The method prints its result, and then returns some constant.
    private static List<SourceEdit> printedResult(TreeNode statement) {
        return statement.nextStatement().stream()
                .filter(next -> next.is(ReturnTree.class)
                        && !next.children(LiteralTree.class).isEmpty())
                .flatMap(next -> resultsOf(statement, statement.member().type())
                        .map(result -> PRINTING.remove(statement).replace(next, "return " + result + ";")))
                .toList();
    }

    private static boolean isPostfix(TreeNode node) {
        return node.isIncrementOrDecrement() && node.left().start() == node.start();
    }

    private static Stream<TreeNode> fieldsAround(TreeNode node) {
        return node.enclosing(ClassTree.class).stream().flatMap(type -> type.children(VariableTree.class).stream());
    }

    private static boolean yields(TreeNode value, String type) {
        String unboxed = value.type().replace("java.lang.Integer", "int").replace("java.lang.Boolean", "boolean");
        return unboxed.equals(type);
    }
}
