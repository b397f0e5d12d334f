package gradekit.harness.slips;

import static gradekit.harness.slips.SourceEdit.compileSlip;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Token;
import gradekit.harness.compile.TreeNode;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;

/** Fixes a class whose methods do not match those that it inherits. */
final class InheritanceFixes {
    private InheritanceFixes() {}

    /** Returns the fixes for an error, given the smallest part of the program that holds it. */
    static List<SourceEdit> edits(TreeNode node, CompileError error) {
        List<SourceEdit> edits = new ArrayList<>();
        if (error.is("override.weaker.access")) {
            node.enclosing(MethodTree.class).map(InheritanceFixes::madePublic).ifPresent(edits::add);
        }
        TreeNode type = node.enclosing(ClassTree.class).orElse(null);
        if (type == null || !error.is("does.not.override.abstract", "method.does.not.override")) {
            return edits;
        }
        List<TreeNode> methods = type.children(MethodTree.class);
        if (methods.stream().anyMatch(method -> method.body().isEmpty())) {
            edits.add(compileSlip("A class that has to be abstract").before(type, "abstract "));
        }
        for (ExecutableElement inherited : ElementFilter.methodsIn(type.membersOfValue())) {
            String name = inherited.getSimpleName().toString();
            methods.stream()
                    .filter(own -> !own.isNamed(name) && SpellingFixes.looksLike(own.name(), name))
                    .forEach(own -> edits.add(MemberNames.renamed(own, name)));
            // The compiler names the first method that is missing.
            if (inherited.getModifiers().contains(Modifier.ABSTRACT)
                    && error.message().contains(" " + name + "(")) {
                edits.add(compileSlip("A missing method, without which the class does not compile")
                        .atEndOf(type, stubOf(inherited, type)));
            }
        }
        return edits;
    }

    private static SourceEdit madePublic(TreeNode method) {
        SourceEdit edit = compileSlip("A method that has to be public");
        TreeNode result = method.writtenType().orElse(method);
        return Token.allIn(method.source()).stream()
                .filter(word -> word.is("private", "protected") && method.contains(word) && word.end() < result.start())
                .findFirst()
                .map(word -> edit.replace(word, "public"))
                .orElse(edit.before(result, "public "));
    }

    // A stub earns nothing, but it lets the checks of the other methods run.
    private static String stubOf(ExecutableElement method, TreeNode type) {
        DeclaredType owner = (DeclaredType) type.classOfValue().orElseThrow().asType();
        ExecutableType types = (ExecutableType) type.analysis().types().asMemberOf(owner, method);
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < types.getParameterTypes().size(); i++) {
            parameters.add(types.getParameterTypes().get(i) + " value" + (i + 1));
        }
        return "public " + types.getReturnType() + " " + method.getSimpleName() + parameters
                + " { throw new UnsupportedOperationException(); }";
    }
}
