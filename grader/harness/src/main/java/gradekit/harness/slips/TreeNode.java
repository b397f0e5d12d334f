package gradekit.harness.slips;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import org.jspecify.annotations.Nullable;

/** A place in a program's syntax tree, with what the compiler knows of it. */
record TreeNode(Analysis analysis, TreePath path) {

    /** Returns every part of the program that the student wrote, in reading order. */
    static Stream<TreeNode> allIn(Analysis analysis) {
        return analysis.units().stream().flatMap(unit -> new TreeNode(analysis, new TreePath(unit)).descendants());
    }

    /** Returns the smallest part that holds an error. */
    static Optional<TreeNode> at(Analysis analysis, CompileError error) {
        return allIn(analysis)
                .filter(it -> it.source().equals(error.source())
                        && it.start() <= error.position()
                        && error.position() < it.end())
                .reduce((outer, inner) -> inner);
    }

    Tree tree() {
        return path.getLeaf();
    }

    TreeNode child(Tree tree) {
        return new TreeNode(analysis, new TreePath(path, tree));
    }

    List<TreeNode> children(List<? extends Tree> trees) {
        return trees.stream().map(this::child).filter(TreeNode::isWritten).toList();
    }

    TreeNode parent() {
        return path.getParentPath() == null ? this : new TreeNode(analysis, path.getParentPath());
    }

    /** Returns this and all that is inside it. */
    Stream<TreeNode> descendants() {
        List<TreeNode> all = new ArrayList<>(List.of(this));
        tree().accept(
                        new TreeScanner<@Nullable Void, @Nullable Void>() {
                            @Override
                            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                                if (tree != null) {
                                    child(tree).descendants().forEach(all::add);
                                }
                                return null;
                            }
                        },
                        null);
        return all.stream().filter(TreeNode::isWritten);
    }

    Stream<TreeNode> descendants(Class<? extends Tree> kind) {
        return descendants().filter(it -> it.is(kind));
    }

    /** Returns this or the nearest part around it of this kind. */
    Optional<TreeNode> enclosing(Class<? extends Tree> kind) {
        return ancestors().filter(it -> it.is(kind)).findFirst();
    }

    Stream<TreeNode> ancestors() {
        return Stream.iterate(path, Objects::nonNull, TreePath::getParentPath).map(it -> new TreeNode(analysis, it));
    }

    boolean is(Class<? extends Tree> kind) {
        return kind.isInstance(tree());
    }

    boolean isLoop() {
        return is(ForLoopTree.class)
                || is(EnhancedForLoopTree.class)
                || is(WhileLoopTree.class)
                || is(DoWhileLoopTree.class);
    }

    boolean isField() {
        return is(VariableTree.class) && parent().is(ClassTree.class);
    }

    boolean isConstructor() {
        return tree() instanceof MethodTree method && method.getName().contentEquals("<init>");
    }

    boolean isStatic() {
        return element()
                .filter(it -> it.getModifiers().contains(javax.lang.model.element.Modifier.STATIC))
                .isPresent();
    }

    /** Whether this is a method whose body only throws, or is empty. */
    boolean isStub() {
        return body().map(TreeNode::statements)
                .filter(all -> all.stream().allMatch(it -> it.is(ThrowTree.class)))
                .isPresent();
    }

    /** Returns the body of a method or a loop, or what an if does when its condition holds. */
    Optional<TreeNode> body() {
        Tree it = tree();
        return Optional.<Tree>ofNullable(
                        it instanceof MethodTree method
                                ? method.getBody()
                                : it instanceof IfTree choice
                                        ? choice.getThenStatement()
                                        : it instanceof ForLoopTree loop
                                                ? loop.getStatement()
                                                : it instanceof EnhancedForLoopTree loop
                                                        ? loop.getStatement()
                                                        : it instanceof WhileLoopTree loop
                                                                ? loop.getStatement()
                                                                : it instanceof DoWhileLoopTree loop
                                                                        ? loop.getStatement()
                                                                        : null)
                .map(this::child);
    }

    /** Returns the statements of a block, or else this alone. */
    List<TreeNode> statements() {
        return tree() instanceof BlockTree block ? children(block.getStatements()) : List.of(this);
    }

    List<TreeNode> members() {
        return tree() instanceof ClassTree type ? children(type.getMembers()) : List.of();
    }

    List<TreeNode> parameters() {
        return tree() instanceof MethodTree method ? children(method.getParameters()) : List.of();
    }

    /** Returns the declarations of the variables and fields that can be used here, the nearest first. */
    List<TreeNode> variables() {
        List<TreeNode> found = new ArrayList<>();
        for (TreeNode scope : ancestors().toList()) {
            List<TreeNode> own = new ArrayList<>(
                    scope.tree() instanceof ForLoopTree loop
                            ? scope.children(loop.getInitializer())
                            : scope.tree() instanceof EnhancedForLoopTree loop
                                    ? List.of(scope.child(loop.getVariable()))
                                    : scope.is(BlockTree.class)
                                            ? scope.statements()
                                            : scope.is(MethodTree.class) ? scope.parameters() : scope.members());
            Collections.reverse(own);
            own.stream()
                    .filter(it -> it.is(VariableTree.class) && (it.isField() || it.end() <= start()))
                    .forEach(found::add);
        }
        return found;
    }

    /** Returns the declaration of what this names, if the student wrote it. */
    Optional<TreeNode> declaration() {
        return element()
                .map(analysis.trees()::getPath)
                .map(it -> new TreeNode(analysis, it))
                .filter(TreeNode::isWritten);
    }

    Optional<Element> element() {
        return Optional.ofNullable(analysis.trees().getElement(path));
    }

    /** Returns the type of an expression or a variable, or a method's result, as Java source; empty if it is unknown. */
    String type() {
        if (tree() instanceof MethodTree method) {
            return method.getReturnType() == null
                    ? "void"
                    : child(method.getReturnType()).type();
        }
        TypeMirror type = analysis.trees().getTypeMirror(path);
        return type == null || type.getKind() == TypeKind.ERROR ? "" : type.toString();
    }

    /** Returns the type as a class file has it, and so as the checks name it: with no type arguments or variables. */
    String erasedType() {
        TreeNode typed = tree() instanceof MethodTree method && method.getReturnType() != null
                ? child(method.getReturnType())
                : this;
        TypeMirror type = analysis.trees().getTypeMirror(typed.path);
        String brackets = "";
        while (type != null && (type.getKind() == TypeKind.ARRAY || type.getKind() == TypeKind.TYPEVAR)) {
            brackets += type.getKind() == TypeKind.ARRAY ? "[]" : "";
            type = type.getKind() == TypeKind.ARRAY
                    ? ((ArrayType) type).getComponentType()
                    : ((TypeVariable) type).getUpperBound();
        }
        return type == null || type.getKind() == TypeKind.EXECUTABLE || type().isEmpty()
                ? type()
                : type.toString().replaceFirst("[<&].*", "") + brackets;
    }

    /** Returns the name that this declares or uses; empty if it has none. */
    String name() {
        Tree it = tree();
        return (it instanceof VariableTree variable
                        ? variable.getName()
                        : it instanceof MethodTree method
                                ? method.getName()
                                : it instanceof ClassTree type
                                        ? type.getSimpleName()
                                        : it instanceof IdentifierTree identifier
                                                ? identifier.getName()
                                                : it instanceof MemberSelectTree member
                                                        ? member.getIdentifier()
                                                        : it instanceof MethodInvocationTree call
                                                                ? child(call.getMethodSelect())
                                                                        .name()
                                                                : "")
                .toString();
    }

    /** Returns the source, on one line and without comments. */
    String text() {
        return Token.withoutComments(source().text().substring(start(), end())).replaceAll("\\s*\\n\\s*", " ");
    }

    Source source() {
        return analysis.sources().get(analysis.units().indexOf(path.getCompilationUnit()));
    }

    int start() {
        return (int) analysis.trees().getSourcePositions().getStartPosition(path.getCompilationUnit(), tree());
    }

    int end() {
        return (int) analysis.trees().getSourcePositions().getEndPosition(path.getCompilationUnit(), tree());
    }

    /** Returns the values that a variable of this type usually starts with. */
    static List<String> startingValues(String type) {
        if (type.equals("boolean")) {
            return List.of("true", "false");
        }
        return List.of(
                type.matches("int|long|short|byte|char|double|float")
                        ? "0"
                        : type.equals("java.lang.String") ? "\"\"" : "null");
    }

    // The compiler adds constructors and calls of super(), which have no place in the source.
    private boolean isWritten() {
        return start() >= 0 && end() > start();
    }
}
