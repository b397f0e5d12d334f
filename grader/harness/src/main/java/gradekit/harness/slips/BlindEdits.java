package gradekit.harness.slips;

import static java.util.stream.Collectors.toMap;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;

/** Changes one operator, constant, variable or statement, with no sign in the code that it is the wrong one. */
final class BlindEdits {
    // Each group has an operator, and then those that may be meant, the likeliest first.
    private static final Map<String, List<String>> OTHERS = """
            < <= > !=, <= < >=, > >= < !=, >= > <=, == != <= >=, != ==, && ||, || &&
            + - *, - +, * + /, / % *, % /, & | ^, | &, ^ &
            = +=, += = -= *=, -= +=, *= +=, /= %=, %= /=
            """.lines()
            .flatMap(line -> Stream.of(line.split(", ")))
            .map(group -> List.of(group.split(" ")))
            .collect(toMap(group -> group.get(0), group -> group.subList(1, group.size())));
    private static final String NUMBER = "int|long|double|float|char";
    private static final String TEXT = "java.lang.String";
    private static final String BY_ONE = "A missing or stray + 1 or - 1";
    private static final int MOST_VARIABLES = 4;

    private BlindEdits() {}

    static void suggest(TreeNode node, Consumer<SourceEdit> edits) {
        if (node.is(BinaryTree.class) || node.is(AssignmentTree.class) || node.is(CompoundAssignmentTree.class)) {
            operator(node, edits);
        } else if (node.tree() instanceof LiteralTree literal) {
            constant(node, literal, edits);
        } else if (node.is(IdentifierTree.class) && node.isVariable()) {
            variable(node, edits);
        } else if (node.tree() instanceof ArrayAccessTree outer
                && outer.getExpression() instanceof ArrayAccessTree inner) {
            swap(node.child(inner.getIndex()), node.child(outer.getIndex()), edits);
        } else if (node.is(StatementTree.class) && node.parent().is(BlockTree.class)) {
            statement(node, edits);
        }
        List<TreeNode> arguments = node.arguments();
        for (int i = 1; i < arguments.size(); i++) {
            swap(arguments.get(i - 1), arguments.get(i), edits);
        }
        if (node.is(ExpressionTree.class) && !node.is(LiteralTree.class) && !node.is(ParenthesizedTree.class)) {
            value(node, edits);
        }
    }

    private static void operator(TreeNode node, Consumer<SourceEdit> edits) {
        TreeNode left = node.left();
        TreeNode right = node.right();
        String operator = node.operator();
        boolean numbers = left.type().matches(NUMBER) && right.type().matches(NUMBER);
        int rank = 1;
        for (String other : OTHERS.getOrDefault(operator, List.of())) {
            boolean fitsText = node.type().equals(TEXT) && other.matches("\\+?=");
            if (numbers || fitsText || other.matches("[=!]=|&&|\\|\\|")) {
                edits.accept(SourceEdit.blind("A wrong operator", rank).between(left, right, " " + other + " "));
            }
            rank = 2;
        }
        if (!node.is(BinaryTree.class)) {
            return;
        }
        if (operator.matches("[-/%]|&&|\\|\\|") || node.type().equals(TEXT)) {
            edits.accept(SourceEdit.blind("Two values in the wrong order", 2).swap(left, right));
        }
        if (operator.matches("[-+]") && numbers && right.text().equals("1")) {
            edits.accept(SourceEdit.blind(BY_ONE, 1).replace(node.source(), left.end(), right.end(), ""));
        }
        // The student meant a + b to come before the * c that follows it, or after the one that precedes it.
        SourceEdit brackets = SourceEdit.blind("Missing brackets", 2);
        if (right.is(BinaryTree.class) && (numbers || operator.equals("||"))) {
            edits.accept(brackets.before(left, "(").after(right.left(), ")"));
            if (left.is(BinaryTree.class)) {
                edits.accept(brackets.before(left.right(), "(").after(right.left(), ")"));
            }
        }
        if (left.is(BinaryTree.class)
                && (numbers || operator.equals("||") || node.type().equals(TEXT))) {
            edits.accept(brackets.before(left.right(), "(").after(right, ")"));
        }
    }

    private static void constant(TreeNode node, LiteralTree literal, Consumer<SourceEdit> edits) {
        TreeNode parent = node.parent();
        if (literal.getValue() instanceof Boolean value) {
            edits.accept(SourceEdit.blind("true and false mixed up", 1).replace(node, String.valueOf(!value)));
        } else if (literal.getValue() instanceof Integer value
                && !(parent.tree() instanceof NewArrayTree table
                        && table.getDimensions().isEmpty())) {
            edits.accept(SourceEdit.blind("A number that is off by one", 1).replace(node, String.valueOf(value + 1)));
            edits.accept(SourceEdit.blind("A number that is off by one", value > 0 ? 1 : 2)
                    .replace(node, String.valueOf(value - 1)));
        }
        if (parent.is(ReturnTree.class)) {
            alike(node)
                    .forEach(other ->
                            edits.accept(SourceEdit.blind("A wrong variable", 3).replace(node, other.name())));
        }
    }

    private static void variable(TreeNode use, Consumer<SourceEdit> edits) {
        alike(use)
                .forEach(other ->
                        edits.accept(SourceEdit.blind("A wrong variable", 2).replace(use, other.name())));
        // A part may be meant in place of the whole: the entry at an index, a row of a table, or the next node.
        for (TreeNode other : Scopes.variablesAt(use)) {
            if (use.type().equals("int")
                    && other.type().equals("int[]")
                    && !use.enclosing(StatementTree.class).orElse(use).text().matches("for\\b.*|\\w+(\\+\\+|--);?")) {
                edits.accept(SourceEdit.blind("An index and its entry mixed up", 3)
                        .before(use, other.name() + "[")
                        .after(use, "]"));
            } else if (use.type().endsWith("[][]")
                    && use.parent().name().equals("length")
                    && other.parent().isLoop()) {
                edits.accept(SourceEdit.blind("A table's length in place of a row's", 2)
                        .after(use, "[" + other.name() + "]"));
            }
        }
        if (use.analysis().trees().getTypeMirror(use.path()) instanceof DeclaredType type
                && !use.type().startsWith("java.")) {
            ElementFilter.fieldsIn(type.asElement().getEnclosedElements()).stream()
                    .filter(field -> field.asType().toString().equals(use.type()))
                    .forEach(link -> edits.accept(SourceEdit.blind("A node in place of the next one", 2)
                            .after(use, "." + link)));
        }
    }

    private static void value(TreeNode node, Consumer<SourceEdit> edits) {
        TreeNode parent = node.parent();
        boolean isIndex = parent.tree() instanceof ArrayAccessTree access
                && access.getIndex().equals(node.tree());
        boolean isBound = parent.is(BinaryTree.class)
                && parent.type().equals("boolean")
                && parent.right().tree().equals(node.tree());
        boolean isWhole = parent.is(ReturnTree.class)
                || parent.is(NewArrayTree.class)
                || parent.initializer()
                        .filter(it -> it.tree().equals(node.tree()))
                        .isPresent()
                || parent.arguments().stream().anyMatch(it -> it.tree().equals(node.tree()));
        boolean isResult = node.is(MethodInvocationTree.class) && !parent.is(ExpressionStatementTree.class);
        if (node.type().equals("int") && (isIndex || isBound || isWhole || isResult) && !parent.isPrint()) {
            edits.accept(SourceEdit.blind(BY_ONE, 2).after(node, " + 1"));
            edits.accept(SourceEdit.blind(BY_ONE, 2).after(node, " - 1"));
        }
        if (node.tree() instanceof ArrayAccessTree access && node.type().equals("int") && !node.isAssignedTo()) {
            edits.accept(SourceEdit.blind("An index and its entry mixed up", 3)
                    .replace(node, node.child(access.getIndex()).text()));
        }
    }

    private static void statement(TreeNode node, Consumer<SourceEdit> edits) {
        if (node.tree() instanceof IfTree choice && choice.getElseStatement() == null) {
            edits.accept(SourceEdit.blind("An if where a while is needed", 3)
                    .replace(node.source(), node.start(), node.start() + 2, "while"));
        }
        if (node.is(ExpressionStatementTree.class)) {
            node.following().stream()
                    .limit(1)
                    .filter(next -> next.is(ExpressionStatementTree.class))
                    .forEach(next -> edits.accept(SourceEdit.blind("Two statements in the wrong order", 2)
                            .swap(node, next)));
        }
    }

    private static List<TreeNode> alike(TreeNode value) {
        return Scopes.variablesAt(value).stream()
                .filter(it -> it.type().equals(value.type()) && !it.name().equals(value.name()))
                .filter(it -> !it.isField() || it.isStatic() || !value.member().isStatic())
                .limit(MOST_VARIABLES)
                .toList();
    }

    private static void swap(TreeNode first, TreeNode second, Consumer<SourceEdit> edits) {
        if (first.type().equals(second.type()) && !first.text().equals(second.text())) {
            edits.accept(SourceEdit.blind("Two values in the wrong order", 2).swap(first, second));
        }
    }
}
