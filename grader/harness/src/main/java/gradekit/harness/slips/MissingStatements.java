package gradekit.harness.slips;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adds a statement or a test that the student's own code around it suggests. Nothing is added to a stub. */
final class MissingStatements {
    private static final Edit MISSING = Edit.logic("A missing statement", 1);
    private static final Pattern SETTING = Pattern.compile("(\\w+)\\[(.*)] = (true|false|0|1);");
    private static final Map<String, String> OPPOSITE = Map.of("true", "false", "false", "true", "0", "1", "1", "0");

    private MissingStatements() {}

    static void suggest(TreeNode node, Consumer<Edit> edits) {
        if (node.is(BlockTree.class) && !node.statements().isEmpty()) {
            siblings(node, edits);
            undo(node, edits);
            if (node.parent().is(IfTree.class) && node.ancestors().anyMatch(TreeNode::isLoop)) {
                Stream.of("break;", "continue;")
                        .forEach(jump ->
                                edits.accept(MISSING.ranked(3).about(jump).atEndOf(node, jump)));
            }
        } else if (node.tree() instanceof WhileLoopTree loop && loop.getStatement() instanceof BlockTree) {
            progress(node.child(loop.getCondition()), node.child(loop.getStatement()), edits);
        } else if (node.tree() instanceof ArrayAccessTree access && node.type().equals("boolean")) {
            withinBounds(node, access, edits);
        } else if (node.isLoop()
                && node.parent().parent().isLoop()
                && node.text().contains(".print(")) {
            edits.accept(MISSING.after(node, " System.out.println();"));
        }
    }

    // A run of settings may lack one for an index that the method uses elsewhere on the same array.
    private static void siblings(TreeNode block, Consumer<Edit> edits) {
        List<TreeNode> statements = block.statements();
        Set<String> set = new HashSet<>();
        for (int i = 0; i < statements.size(); i++) {
            TreeNode statement = statements.get(i);
            Matcher setting = SETTING.matcher(statement.text());
            if (!setting.matches()) {
                continue;
            }
            set.add(setting.group(2));
            if (i + 1 == statements.size()
                    || !SETTING.matcher(statements.get(i + 1).text()).matches()) {
                Stream<String> read = block.enclosing(MethodTree.class)
                        .orElse(block)
                        .descendants(ArrayAccessTree.class)
                        .map(it -> it.child(((ArrayAccessTree) it.tree()).getIndex())
                                .text());
                Stream<String> declared = statement.variables().stream()
                        .filter(it -> it.type().equals("int") && !it.isField())
                        .map(TreeNode::name);
                for (String index : Stream.concat(read, declared)
                        .distinct()
                        .filter(it -> !set.contains(it) && !it.matches("\\d+") && set.size() > 1)
                        .limit(6)
                        .toList()) {
                    Stream.of(setting.group(3), OPPOSITE.get(setting.group(3)))
                            .forEach(value -> edits.accept(MISSING.about(index + value)
                                    .after(statement, " " + setting.group(1) + "[" + index + "] = " + value + ";")));
                }
                set.clear();
            }
        }
    }

    // A search that counts up before it calls itself has to count down again.
    private static void undo(TreeNode block, Consumer<Edit> edits) {
        block.statements().stream()
                .map(TreeNode::text)
                .filter(it -> it.matches("\\w+\\+\\+;"))
                .forEach(it -> edits.accept(MISSING.ranked(2).atEndOf(block, it.replace("++", "--"))));
    }

    // A loop whose condition never changes lacks a step, or a second reading of its variable.
    private static void progress(TreeNode condition, TreeNode body, Consumer<Edit> edits) {
        for (TreeNode variable : condition
                .descendants(IdentifierTree.class)
                .flatMap(it -> it.declaration().stream())
                .filter(it -> it.is(VariableTree.class) && !it.isField())
                .toList()) {
            String name = variable.name();
            if (!body.text()
                    .matches(".*(\\b" + Pattern.quote(name) + " ?([-+]?=[^=]|\\+\\+|--)|(\\+\\+|--)"
                            + Pattern.quote(name) + "\\b).*")) {
                ExpressionTree first = ((VariableTree) variable.tree()).getInitializer();
                Stream<String> again = first instanceof MethodInvocationTree
                        ? Stream.of(" = " + variable.child(first).text())
                        : Stream.empty();
                Stream.concat(again, variable.type().equals("int") ? Stream.of("++", "--") : Stream.empty())
                        .forEach(change ->
                                edits.accept(MISSING.ranked(0).about(change).atEndOf(body, name + change + ";")));
            }
        }
    }

    private static void withinBounds(TreeNode node, ArrayAccessTree access, Consumer<Edit> edits) {
        List<String> tests = new ArrayList<>();
        for (Tree part = access; part instanceof ArrayAccessTree level; part = level.getExpression()) {
            String index = node.child(level.getIndex()).text();
            if (level.getIndex() instanceof BinaryTree) {
                tests.add(
                        0,
                        index + " >= 0 && " + index + " < "
                                + node.child(level.getExpression()).text() + ".length && ");
            }
        }
        if (!tests.isEmpty()) {
            edits.accept(Edit.logic("An index that leaves its array", 2)
                    .before(node, "(" + String.join("", tests))
                    .after(node, ")"));
        }
    }
}
