package gradekit.harness.slips;

import static gradekit.harness.slips.SourceEdit.blind;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.VariableTree;
import gradekit.harness.compile.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;
import javax.lang.model.util.ElementFilter;

/** Changes one operator, constant, variable or statement, with no sign in the code that it is the wrong one. */
final class BlindEdits {
    // Commas part the groups. The first word of a group is what a student wrote, and the rest is what they may have
    // meant, the likeliest first. So "+ - *" says that a + may be a slip for a - or a *.
    private static final Map<String, List<String>> MAY_MEAN = """
            < <= > !=, <= < >=, > >= < !=, >= > <=, == != <= >=, != ==, && ||, || &&
            + - *, - +, * + /, / % *, % /, & | ^, | &, ^ &
            = +=, += = -= *=, -= +=, *= +=, /= %=, %= /=
            min max, max min, MIN_VALUE MAX_VALUE, MAX_VALUE MIN_VALUE, floor round, ceil round
            indexOf lastIndexOf, lastIndexOf indexOf, equals equalsIgnoreCase, nextLine next, next nextLine
            toUpperCase toLowerCase, toLowerCase toUpperCase, isUpperCase isLowerCase, isLowerCase isUpperCase
            """.lines()
            .flatMap(line -> Stream.of(line.split(", ")))
            .map(group -> List.of(group.split(" ")))
            .collect(toMap(group -> group.get(0), group -> group.subList(1, group.size())));
    private static final String[] NUMBERS = {"int", "long", "double", "float", "char"};
    private static final String BY_ONE = "A missing or stray + 1 or - 1";
    private static final String WRONG_ORDER = "Two values in the wrong order";

    private static final String INDEX_OR_ENTRY = "An index and its entry mixed up";
    private static final int MOST_VARIABLES = 4;

    private final TreeNode node;
    private final TreeNode parent;
    private final List<SourceEdit> edits = new ArrayList<>();

    private BlindEdits(TreeNode node) {
        this.node = node;
        this.parent = node.parent();
    }

    static List<SourceEdit> editsAt(TreeNode node) {
        BlindEdits blind = new BlindEdits(node);
        blind.collect();
        return blind.edits.stream().map(BlindEdits::withItsChange).toList();
    }

    // Two blind edits are the same slip only if they make the same change.
    private static SourceEdit withItsChange(SourceEdit edit) {
        return edit.withDetail(edit.replacements().stream()
                .map(part -> part.source().text().substring(part.start(), part.end()) + " to " + part.text())
                .collect(joining(", ")));
    }

    private void collect() {
        if (node.is(BinaryTree.class) || node.is(AssignmentTree.class) || node.is(CompoundAssignmentTree.class)) {
            changeOperator(node.left(), node.operator(), node.right());
        } else if (node.is(LiteralTree.class)) {
            changeConstant();
        } else if (node.is(IdentifierTree.class) && node.isVariable()) {
            useOtherVariable(2);
            usePartOfVariable();
        } else if (node.is(MemberSelectTree.class) && MAY_MEAN.containsKey(node.name())) {
            useTwin();
        } else if (node.is(ArrayAccessTree.class) && node.left().is(ArrayAccessTree.class)) {
            swapValues(node.left().right(), node.right());
        } else if (node.is(StatementTree.class) && parent.is(BlockTree.class)) {
            changeStatement();
        }
        List<TreeNode> arguments = node.arguments();
        for (int i = 1; i < arguments.size(); i++) {
            swapValues(arguments.get(i - 1), arguments.get(i));
        }
        boolean isComputed =
                node.is(ExpressionTree.class) && !node.is(LiteralTree.class) && !node.is(PrimitiveTypeTree.class);
        if (isComputed && !node.is(ParenthesizedTree.class) && node.hasType("int")) {
            changeWholeNumber();
        }
    }

    private void changeOperator(TreeNode left, String operator, TreeNode right) {
        boolean numbers = left.hasType(NUMBERS) && right.hasType(NUMBERS);
        boolean text = node.hasType(TreeNode.STRING);
        int rank = 1;
        for (String other : MAY_MEAN.getOrDefault(operator, List.of())) {
            boolean fitsText = text && Set.of("=", "+=").contains(other);
            if (numbers || fitsText || Set.of("==", "!=", "&&", "||").contains(other)) {
                edits.add(blind("A wrong operator", rank).between(left, right, " " + other + " "));
            }
            rank = 2;
        }
        if (Set.of("-", "/", "%", "&&", "||").contains(operator) || (text && operator.equals("+"))) {
            edits.add(blind(WRONG_ORDER, 2).swap(left, right));
        }
        if (Set.of("+", "-").contains(operator) && numbers && right.text().equals("1")) {
            edits.add(blind(BY_ONE, 1).replace(node.source(), left.end(), right.end(), ""));
        }
        if (node.is(BinaryTree.class)) {
            addBrackets(left, right, operator.equals("||") || (numbers && !node.hasType("boolean")));
        }
    }

    // The student meant a + b to come before the * c that follows it, or after the one that precedes it.
    private void addBrackets(TreeNode left, TreeNode right, boolean orderMatters) {
        SourceEdit brackets = blind("Missing brackets", 2);
        if (canRegroup(right) && orderMatters) {
            edits.add(brackets.before(left, "(").after(right.left(), ")"));
            if (canRegroup(left)) {
                edits.add(brackets.before(left.right(), "(").after(right.left(), ")"));
            }
        }
        if (canRegroup(left) && (orderMatters || node.hasType(TreeNode.STRING))) {
            edits.add(brackets.before(left.right(), "(").after(right, ")"));
        }
    }

    // Brackets cannot take a number out of a comparison.
    private static boolean canRegroup(TreeNode operand) {
        return operand.is(BinaryTree.class)
                && operand.hasType("boolean") == operand.left().hasType("boolean");
    }

    private void changeConstant() {
        boolean inATable = parent.tree() instanceof NewArrayTree array
                && array.getDimensions().isEmpty();
        if (node.literalValue() instanceof Boolean value) {
            edits.add(blind("true and false mixed up", 1).replace(node, String.valueOf(!value)));
        } else if (node.literalValue() instanceof Integer value && !inATable) {
            SourceEdit offByOne = blind("A number that is off by one", 1);
            edits.add(offByOne.replace(node, String.valueOf(value + 1)));
            edits.add(offByOne.ranked(value > 0 ? 1 : 2).replace(node, String.valueOf(value - 1)));
        }
        if (parent.is(ReturnTree.class)) {
            useOtherVariable(3);
        }
    }

    private void useOtherVariable(int rank) {
        boolean hasObject = !node.member().isStatic();
        Scopes.variablesAt(node).stream()
                .filter(other -> other.hasType(node.type()) && !other.isNamed(node.name()))
                .filter(other -> hasObject || !other.isField() || other.isStatic())
                .limit(MOST_VARIABLES)
                .forEach(other -> edits.add(blind("A wrong variable", rank).replace(node, other.name())));
    }

    // A part may be meant in place of the whole: the entry at an index, a row of a table, or the next node.
    private void usePartOfVariable() {
        boolean isCounted = parent.isIncrementOrDecrement() && parent.parent().is(ExpressionStatementTree.class);
        TreeNode statement = node.enclosing(StatementTree.class).orElse(node);
        boolean steersALoop = isCounted || statement.is(ForLoopTree.class) || statement.is(EnhancedForLoopTree.class);
        boolean isLengthOfATable = node.type().endsWith("[][]") && parent.isNamed("length");
        for (TreeNode other : Scopes.variablesAt(node)) {
            if (node.hasType("int") && other.hasType("int[]") && !steersALoop) {
                edits.add(blind(INDEX_OR_ENTRY, 3)
                        .before(node, other.name() + "[")
                        .after(node, "]"));
            } else if (isLengthOfATable && other.parent().isLoop()) {
                edits.add(blind("A table's length in place of a row's", 2).after(node, "[" + other.name() + "]"));
            }
        }
        for (Element field : ElementFilter.fieldsIn(node.membersOfValue())) {
            if (node.hasType(field.asType().toString()) && !node.type().startsWith("java.")) {
                edits.add(blind("A node in place of the next one", 2).after(node, "." + field));
            }
        }
    }

    private void useTwin() {
        String twin = requireNonNull(MAY_MEAN.get(node.name())).get(0);
        Stream<Name> members = node.left().membersOfValue().stream().map(Element::getSimpleName);
        if (node.declaration().isEmpty() && members.anyMatch(twin::contentEquals)) {
            edits.add(blind("A method mixed up with its twin", 1).renameMember(node, twin));
        }
    }

    private void changeWholeNumber() {
        boolean isIndex = parent.is(ArrayAccessTree.class);
        boolean isBound = parent.is(BinaryTree.class) && parent.hasType("boolean") && node.end() == parent.end();
        boolean standsAlone = parent.is(ReturnTree.class)
                || parent.is(NewArrayTree.class)
                || parent.is(VariableTree.class)
                || node.isArgument();
        boolean isResult = node.is(MethodInvocationTree.class) && !parent.is(ExpressionStatementTree.class);
        if ((isIndex || isBound || standsAlone || isResult) && !parent.isPrint()) {
            edits.add(blind(BY_ONE, 2).after(node, " + 1"));
            edits.add(blind(BY_ONE, 2).after(node, " - 1"));
        }
        if (node.is(ArrayAccessTree.class) && !node.isAssignedTo()) {
            edits.add(blind(INDEX_OR_ENTRY, 3).replace(node, node.right().text()));
        }
    }

    private void changeStatement() {
        if (node.tree() instanceof IfTree choice && choice.getElseStatement() == null) {
            edits.add(blind("An if where a while is needed", 3)
                    .replace(node.source(), node.start(), node.start() + "if".length(), "while"));
        }
        node.nextStatement()
                .filter(next -> isSimple(node) && isSimple(next))
                .ifPresent(next ->
                        edits.add(blind("Two statements in the wrong order", 2).swap(node, next)));
    }

    private static boolean isSimple(TreeNode statement) {
        return statement.is(ExpressionStatementTree.class) || statement.is(VariableTree.class);
    }

    private void swapValues(TreeNode first, TreeNode second) {
        if (first.hasType(second.type()) && !first.text().equals(second.text())) {
            edits.add(blind(WRONG_ORDER, 2).swap(first, second));
        }
    }
}
