package gradekit.harness.slips;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.UnaryTree;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Changes one operator, or drops one side of it. */
final class Operators {
    private static final Map<String, List<String>> LIKELY = Map.of(
            "<",
            List.of("<="),
            "<=",
            List.of("<"),
            ">",
            List.of(">="),
            ">=",
            List.of(">"),
            "&&",
            List.of("||"),
            "||",
            List.of("&&"),
            "==",
            List.of("!="),
            "!=",
            List.of("=="));
    private static final Map<String, List<String>> LESS_LIKELY = Map.of(
            "<",
            List.of(">", ">="),
            "<=",
            List.of(">=", ">"),
            ">",
            List.of("<", "<="),
            ">=",
            List.of("<=", "<"),
            "+",
            List.of("-", "*"),
            "-",
            List.of("+"),
            "*",
            List.of("+", "/"),
            "/",
            List.of("%", "*"),
            "%",
            List.of("/"));

    private static final String NUMBER = "int|long|double|float";

    private Operators() {}

    static void suggest(TreeNode node, Consumer<Edit> edits) {
        if (node.tree() instanceof BinaryTree binary) {
            binary(node, node.child(binary.getLeftOperand()), node.child(binary.getRightOperand()), edits);
        } else if (node.tree() instanceof UnaryTree unary && node.text().matches("!.*|.*(\\+\\+|--).*")) {
            String text = node.text();
            edits.accept(
                    text.startsWith("!")
                            ? Edit.logic("A condition the wrong way round", 1)
                                    .replace(
                                            node,
                                            node.child(unary.getExpression()).text())
                            : Edit.logic("++ and -- mixed up", 2)
                                    .replace(
                                            node,
                                            text.contains("++") ? text.replace("++", "--") : text.replace("--", "++")));
        } else if (node.tree() instanceof AssignmentTree assignment) {
            assignment(node, node.child(assignment.getVariable()), node.child(assignment.getExpression()), edits);
        } else if (node.tree() instanceof CompoundAssignmentTree sum
                && node.type().matches(NUMBER)) {
            assignment(node, node.child(sum.getVariable()), node.child(sum.getExpression()), edits);
        }
        boolean operand = node.parent().is(BinaryTree.class)
                && node.parent().tree().getKind().name().startsWith("CONDITIONAL");
        boolean tested = operand
                || node.parent().is(ReturnTree.class)
                || node.parent().is(ConditionalExpressionTree.class)
                || (node.parent().is(ParenthesizedTree.class)
                        && node.parent().parent().is(StatementTree.class));
        if (tested
                && node.type().equals("boolean")
                && !node.is(UnaryTree.class)
                && !node.is(LiteralTree.class)
                && !(operand && node.is(BinaryTree.class))) {
            Edit edit = Edit.logic("A condition the wrong way round", node.is(BinaryTree.class) ? 2 : 1);
            edits.accept(node.is(BinaryTree.class) ? edit.before(node, "!(").after(node, ")") : edit.before(node, "!"));
        }
    }

    private static void binary(TreeNode node, TreeNode left, TreeNode right, Consumer<Edit> edits) {
        String operator = Token.withoutComments(node.source().text().substring(left.end(), right.start()))
                .strip();
        if (node.type().equals("java.lang.String")) {
            return;
        }
        boolean comparesObjects = operator.matches("[=!]=")
                && left.type().startsWith("java.")
                && !right.text().equals("null");
        if (comparesObjects) {
            edits.accept(Edit.logic("Text compared with == or !=", 0)
                    .replace(node, (operator.equals("==") ? "" : "!") + left.text() + ".equals(" + right.text() + ")"));
        }
        // The same slip again is the same operator before the same bound.
        String bound =
                operator + (node.type().equals("boolean") && !operator.matches("&&|\\|\\|") ? " " + right.text() : "");
        for (Map<String, List<String>> others : List.of(LIKELY, LESS_LIKELY)) {
            for (String other : others.getOrDefault(operator, List.of())) {
                edits.accept(Edit.logic("A wrong operator", others.equals(LIKELY) ? 1 : 2)
                        .about(bound + " " + other)
                        .replace(node.source(), left.end(), right.start(), " " + other + " "));
            }
        }
        if (operator.matches("[-+]|&&|\\|\\|")) {
            Edit edit = Edit.logic("A term too many", right.text().equals("1") ? 1 : 2);
            edits.accept(edit.about(operator + right.text()).replace(node.source(), left.end(), right.end(), ""));
            edits.accept(edit.about(left.text() + operator).replace(node.source(), left.start(), right.start(), ""));
        }
        if (operator.equals("/") && node.type().matches("int|long")) {
            edits.accept(Edit.logic("A division that drops the fraction", 2).before(node, "(double) "));
        }
        if (operator.equals("==")
                && left.text().contains("-")
                && right.text().contains("-")
                && !node.text().contains("abs")) {
            edits.accept(Edit.logic("A difference without Math.abs", 1)
                    .replace(node, "Math.abs(" + left.text() + ") == Math.abs(" + right.text() + ")"));
        }
    }

    private static void assignment(TreeNode node, TreeNode target, TreeNode value, Consumer<Edit> edits) {
        if (!node.parent().is(ExpressionStatementTree.class) && node.type().equals("boolean")) {
            edits.accept(Edit.logic("One = where two are needed", 0)
                    .replace(node.source(), target.end(), value.start(), " == "));
        } else if (node.type().matches(NUMBER + "|java.lang.String")) {
            boolean literal = value.is(LiteralTree.class);
            if (node.type().equals("int") && !literal && !value.text().contains("Math.max")) {
                edits.accept(Edit.logic("A result that is overwritten or added up", 1)
                        .replace(node, target.text() + " = Math.max(" + target.text() + ", " + value.text() + ")"));
            }
            String own =
                    node.source().text().substring(target.end(), value.start()).strip();
            Stream.of("+=", "-=", "=")
                    .filter(it -> !it.equals(own) && !(literal && own.equals("=")))
                    .forEach(it ->
                            edits.accept(Edit.logic("A wrong operator", own.equals("=") && it.equals("-=") ? 3 : 2)
                                    .about(own + " " + it)
                                    .replace(node.source(), target.end(), value.start(), " " + it + " ")));
        }
    }
}
