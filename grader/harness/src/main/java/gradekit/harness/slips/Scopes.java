package gradekit.harness.slips;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import gradekit.harness.compile.CompileError;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Knows which variables are in scope. Fixes a name that is unknown where it is used, is declared twice, or needs an object. */
final class Scopes {
    private Scopes() {}

    static void suggest(TreeNode node, CompileError error, Consumer<SourceEdit> edits) {
        boolean called = node.parent().tree() instanceof MethodInvocationTree call
                && call.getMethodSelect().equals(node.tree());
        if (error.is("cant.resolve") && called) {
            withObject(node, SourceEdit.compile("A method called without its object"), edits);
            edits.accept(SourceEdit.compile("Round brackets after a variable").replace(node.parent(), node.text()));
        } else if (error.is("cant.resolve")) {
            edits.accept(SourceEdit.compile("A call without its round brackets").after(node, "()"));
            unknownVariable(node, edits);
        } else if (error.is("non-static.cant.be.ref")) {
            SourceEdit edit = SourceEdit.compile("An object's member used without an object");
            withObject(node, edit, edits);
            allHelpersStatic(node, edit, edits);
            node.enclosing(MethodTree.class)
                    .filter(it -> !it.name().equals("main"))
                    .flatMap(it -> without("static", it, edit))
                    .ifPresent(edits);
        } else if (error.is("already.defined")) {
            declaredTwice(node, edits);
        } else if (error.is(
                "cant.assign.val", "var.not.initialized.in.default", "var.might.already", "var.might.be.assigned")) {
            SourceEdit edit = SourceEdit.compile("A final variable that has to change");
            node.declaration().flatMap(it -> without("final", it, edit)).ifPresent(edits);
        }
    }

    /** Returns the declarations of the variables and fields that can be used at a place, the nearest first. */
    static List<TreeNode> variablesAt(TreeNode place) {
        List<TreeNode> found = new ArrayList<>();
        for (TreeNode scope : place.ancestors().toList()) {
            List<TreeNode> own = new ArrayList<>(
                    switch (scope.tree().getKind()) {
                        case FOR_LOOP -> scope.children(((ForLoopTree) scope.tree()).getInitializer());
                        case ENHANCED_FOR_LOOP ->
                            List.of(scope.child(((EnhancedForLoopTree) scope.tree()).getVariable()));
                        case BLOCK -> scope.statements();
                        case METHOD -> scope.parameters();
                        default -> scope.members();
                    });
            Collections.reverse(own);
            own.stream()
                    .filter(it -> it.is(VariableTree.class) && (it.isField() || it.end() <= place.start()))
                    .forEach(found::add);
        }
        return found;
    }

    /** Turns a declaration into an assignment, or removes it if it gives no value. */
    static SourceEdit undeclare(TreeNode variable, SourceEdit edit) {
        VariableTree tree = (VariableTree) variable.tree();
        if (tree.getInitializer() == null) {
            return edit.replace(variable, "");
        }
        TreeNode value = variable.child(tree.getInitializer());
        String array = value.text().startsWith("{") ? "new " + asWritten(variable.type()) + " " : "";
        return edit.replace(variable.source(), variable.start(), value.start(), variable.name() + " = " + array);
    }

    private static void unknownVariable(TreeNode use, Consumer<SourceEdit> edits) {
        String name = use.name();
        Optional<TreeNode> method = use.enclosing(MethodTree.class);
        TreeNode type = use.enclosing(ClassTree.class).orElse(use);
        SourceEdit elsewhere = SourceEdit.compile("A variable used outside the block that declares it");
        for (TreeNode other : type.descendants(VariableTree.class)
                .filter(it -> it.name().equals(name) && !it.isField())
                .limit(3)
                .toList()) {
            Optional<TreeNode> owner = other.enclosing(MethodTree.class);
            String declaration = asWritten(other.type()) + " " + name;
            if (other.parent().is(MethodTree.class)) {
                continue;
            }
            if (owner.map(TreeNode::tree).equals(method.map(TreeNode::tree))) {
                String start = declaration + " = " + MethodFixes.defaultOf(other.type()) + ";";
                // The first value may belong before the loop too.
                method.flatMap(TreeNode::body).ifPresent(body -> {
                    edits.accept(undeclare(other, elsewhere).atStartOf(body, start));
                    edits.accept(elsewhere.replace(other, "").atStartOf(body, other.text()));
                });
            } else {
                String modifiers = owner.filter(TreeNode::isStatic).isPresent() ? "private static " : "private ";
                edits.accept(undeclare(other, elsewhere).atEndOf(type, modifiers + declaration + ";"));
            }
        }
        SourceEdit undeclared = SourceEdit.compile("A variable that is never declared");
        for (TreeNode it : type.descendants(AssignmentTree.class).toList()) {
            AssignmentTree assignment = (AssignmentTree) it.tree();
            String valueType = it.child(assignment.getExpression()).type();
            if (it.child(assignment.getVariable()).name().equals(name) && !valueType.isEmpty()) {
                edits.accept(undeclared.before(it, asWritten(valueType) + " "));
                edits.accept(undeclared.atEndOf(type, "private " + asWritten(valueType) + " " + name + ";"));
                break;
            }
        }
        if (use.is(IdentifierTree.class)) {
            withObject(use, SourceEdit.compile("An object's member used without an object"), edits);
            SourceEdit renamed =
                    SourceEdit.blind("A variable called by another name", 0).about(name);
            List<TreeNode> uses = method.orElse(use)
                    .descendants(IdentifierTree.class)
                    .filter(it -> it.name().equals(name) && it.type().isEmpty())
                    .toList();
            for (TreeNode variable : variablesAt(use).stream().limit(10).toList()) {
                edits.accept(
                        uses.stream().reduce(renamed, (edit, it) -> edit.replace(it, variable.name()), (a, b) -> a));
            }
        }
    }

    // Calls it on a variable of the student's own class, or on a new object.
    private static void withObject(TreeNode use, SourceEdit edit, Consumer<SourceEdit> edits) {
        for (TreeNode type : TreeNode.allIn(use.analysis())
                .filter(it ->
                        it.members().stream().anyMatch(member -> member.name().equals(use.name())))
                .toList()) {
            variablesAt(use).stream()
                    .filter(it -> it.type().equals(type.type()))
                    .forEach(it -> edits.accept(edit.replace(use, it.name() + "." + use.name())));
            edits.accept(edit.replace(use, "new " + type.name() + "()." + use.name()));
        }
    }

    // A static method needs the helpers and tables that it uses to be static too.
    private static void allHelpersStatic(TreeNode use, SourceEdit edit, Consumer<SourceEdit> edits) {
        Map<Tree, TreeNode> needed = new LinkedHashMap<>();
        Deque<TreeNode> open = new ArrayDeque<>(use.declaration().stream().toList());
        while (!open.isEmpty()) {
            TreeNode member = open.pop();
            if (member.parent().is(ClassTree.class)
                    && !member.isStatic()
                    && !member.isConstructor()
                    && needed.putIfAbsent(member.tree(), member) == null) {
                member.descendants(IdentifierTree.class)
                        .forEach(it -> it.declaration().ifPresent(open::add));
            }
        }
        edits.accept(needed.values().stream().reduce(edit, (all, it) -> all.before(it, "static "), (a, b) -> a));
    }

    private static void declaredTwice(TreeNode node, Consumer<SourceEdit> edits) {
        node.enclosing(VariableTree.class).ifPresent(it -> {
            SourceEdit edit = SourceEdit.compile("A variable declared twice");
            edits.accept(it.isField() ? edit.replace(it, "") : undeclare(it, edit));
        });
        node.enclosing(MethodTree.class)
                .ifPresent(method -> method.parent().members().stream()
                        .filter(it -> it.name().equals(method.name()) && it.isStub())
                        .forEach(stub -> edits.accept(
                                SourceEdit.compile(MethodFixes.LEFTOVER_STUB).replace(stub, ""))));
    }

    private static String asWritten(String type) {
        return type.replaceAll("\\bjava\\.(lang|util)\\.(?=[A-Z])", "");
    }

    private static Optional<SourceEdit> without(String modifier, TreeNode declaration, SourceEdit edit) {
        return Token.allIn(declaration.source()).stream()
                .filter(it -> it.is(modifier) && it.start() >= declaration.start() && it.end() < declaration.end())
                .findFirst()
                .map(it -> edit.replace(declaration.source(), it.start(), it.end(), ""));
    }
}
