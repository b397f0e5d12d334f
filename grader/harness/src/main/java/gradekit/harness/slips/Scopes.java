package gradekit.harness.slips;

import static gradekit.harness.slips.SourceEdit.blind;
import static gradekit.harness.slips.SourceEdit.compileSlip;
import static java.util.Comparator.comparingInt;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Token;
import gradekit.harness.compile.TreeNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Knows which variables are in scope. Fixes a name that is unknown where it is used, is declared twice, or needs an object. */
final class Scopes {
    private static final SourceEdit NO_OBJECT = compileSlip("An object's member used without an object");

    private final TreeNode use;
    private final TreeNode type;
    private final Optional<TreeNode> method;
    private final List<SourceEdit> edits = new ArrayList<>();

    private Scopes(TreeNode use) {
        this.use = use;
        this.type = use.enclosing(ClassTree.class).orElse(use);
        this.method = use.enclosing(MethodTree.class);
    }

    /** Returns the fixes for an error, given the smallest part of the program that holds it. */
    static List<SourceEdit> edits(TreeNode node, CompileError error) {
        Scopes scopes = new Scopes(node);
        scopes.collect(error);
        return scopes.edits;
    }

    /** Returns the declarations of the variables and fields that can be used at a place, the nearest first. */
    static List<TreeNode> variablesAt(TreeNode place) {
        return place.ancestors()
                .flatMap(scope ->
                        scope.children(VariableTree.class).stream().sorted(comparingInt(variable -> -variable.end())))
                .filter(variable -> variable.isField() || variable.end() <= place.start())
                .toList();
    }

    /** Turns a declaration into an assignment, or removes it if it gives no value. */
    static SourceEdit undeclare(TreeNode variable, SourceEdit edit) {
        Tree initializer = ((VariableTree) variable.tree()).getInitializer();
        if (initializer == null) {
            return edit.remove(variable);
        }
        TreeNode value = variable.child(initializer);
        String array = value.text().startsWith("{") ? "new " + shortType(variable) + " " : "";
        return edit.replace(variable.source(), variable.start(), value.start(), variable.name() + " = " + array);
    }

    private void collect(CompileError error) {
        boolean isCalled = use.parent().tree() instanceof MethodInvocationTree call && use.is(call.getMethodSelect());
        if (error.is("cant.resolve") && isCalled) {
            useOnAnObject(compileSlip("A method called without its object"));
            edits.add(compileSlip("Round brackets after a variable").replace(use.parent(), use.text()));
        } else if (error.is("cant.resolve")) {
            edits.add(PunctuationFixes.CALL_BRACKETS.after(use, "()"));
            type.descendants(VariableTree.class)
                    .filter(other -> other.isNamed(use.name()) && !other.isField())
                    .filter(other -> !other.parent().is(MethodTree.class))
                    .limit(3)
                    .forEach(this::widenScopeOf);
            declareWhereAssigned();
            if (use.is(IdentifierTree.class)) {
                useOnAnObject(NO_OBJECT);
                useAnotherName();
            }
        } else if (error.is("report.access") && !isCalled) {
            // A record's field is private, and its method has the same name.
            edits.add(PunctuationFixes.CALL_BRACKETS.after(use, "()"));
        } else if (error.is("non-static.cant.be.ref")) {
            useOnAnObject(NO_OBJECT);
            makeHelpersStatic();
            method.filter(own -> !own.isNamed("main")).ifPresent(own -> dropModifier("static", own, NO_OBJECT));
        } else if (error.is("already.defined")) {
            dropSecondDeclaration();
        } else if (error.is(
                "cant.assign.val", "var.not.initialized.in.default", "var.might.already", "var.might.be.assigned")) {
            SourceEdit edit = compileSlip("A final variable that has to change");
            use.declaration().ifPresent(variable -> dropModifier("final", variable, edit));
        }
    }

    // A variable of another block moves to the start of the method, and one of another method becomes a field.
    private void widenScopeOf(TreeNode variable) {
        SourceEdit edit = compileSlip("A variable used outside the block that declares it");
        String declaration = shortType(variable) + " " + variable.name();
        Optional<TreeNode> owner = variable.enclosing(MethodTree.class);
        if (owner.map(TreeNode::tree).equals(method.map(TreeNode::tree))) {
            method.flatMap(TreeNode::body).ifPresent(body -> {
                edits.add(undeclare(variable, edit)
                        .atStartOf(body, declaration + " = " + MethodFixes.defaultOf(variable.type()) + ";"));
                // The first value may belong before the loop too.
                edits.add(edit.remove(variable).atStartOf(body, variable.text()));
            });
        } else {
            String modifiers = owner.filter(TreeNode::isStatic).isPresent() ? "private static " : "private ";
            edits.add(undeclare(variable, edit).atEndOf(type, modifiers + declaration + ";"));
        }
    }

    private void declareWhereAssigned() {
        SourceEdit edit = compileSlip("A variable that is never declared");
        type.descendants(AssignmentTree.class)
                .filter(assignment -> assignment.left().isNamed(use.name())
                        && !assignment.right().type().isEmpty())
                .findFirst()
                .ifPresent(first -> {
                    edits.add(edit.before(first, shortType(first.right()) + " "));
                    edits.add(edit.atEndOf(type, "private " + shortType(first.right()) + " " + use.name() + ";"));
                });
    }

    private void useAnotherName() {
        SourceEdit renamed = blind("A variable called by another name", 0).withDetail(use.name());
        for (TreeNode variable : variablesAt(use).stream().limit(10).toList()) {
            Stream<TreeNode> unknown = method.orElse(use)
                    .descendants(IdentifierTree.class)
                    .filter(other -> other.isNamed(use.name()) && other.type().isEmpty());
            edits.add(renamed.atEach(unknown, (edit, other) -> edit.replace(other, variable.name())));
        }
    }

    // Uses the member on a variable of the student's own class, or on a new object.
    private void useOnAnObject(SourceEdit edit) {
        for (TreeNode owner : TreeNode.allIn(use.analysis(), ClassTree.class).toList()) {
            if (owner.children().stream().anyMatch(member -> member.isMember() && member.isNamed(use.name()))) {
                variablesAt(use).stream()
                        .filter(variable -> variable.hasType(owner.type()))
                        .forEach(variable -> edits.add(edit.replace(use, variable.name() + "." + use.name())));
                edits.add(edit.replace(use, "new " + owner.name() + "()." + use.name()));
            }
        }
    }

    // A static method needs the helpers and tables that it uses to be static too.
    private void makeHelpersStatic() {
        Map<Tree, TreeNode> needed = new LinkedHashMap<>();
        Deque<TreeNode> open = new ArrayDeque<>(use.declaration().stream().toList());
        while (!open.isEmpty()) {
            TreeNode member = open.pop();
            boolean needsAnObject =
                    member.parent().is(ClassTree.class) && !member.isStatic() && !member.isConstructor();
            if (needsAnObject && needed.putIfAbsent(member.tree(), member) == null) {
                member.descendants(IdentifierTree.class)
                        .forEach(name -> name.declaration().ifPresent(open::add));
            }
        }
        edits.add(NO_OBJECT.atEach(needed.values().stream(), (edit, member) -> edit.before(member, "static ")));
    }

    private void dropSecondDeclaration() {
        SourceEdit edit = compileSlip("A variable declared twice");
        use.enclosing(VariableTree.class)
                .map(variable -> variable.isField() ? edit.remove(variable) : undeclare(variable, edit))
                .ifPresent(edits::add);
        type.children(MethodTree.class).stream()
                .filter(other ->
                        other.isStub() && other.isNamed(method.orElse(use).name()))
                .forEach(stub -> edits.add(KnownMistakes.LEFTOVER_STUB.remove(stub)));
    }

    private void dropModifier(String modifier, TreeNode declaration, SourceEdit edit) {
        Token.allIn(declaration.source()).stream()
                .filter(token -> token.is(modifier) && declaration.contains(token))
                .findFirst()
                .ifPresent(token -> edits.add(edit.remove(token)));
    }

    private static String shortType(TreeNode value) {
        return value.type().replaceAll("\\bjava\\.(lang|util)\\.(?=[A-Z])", "");
    }
}
