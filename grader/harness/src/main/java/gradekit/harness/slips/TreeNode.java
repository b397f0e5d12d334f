package gradekit.harness.slips;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A place in a program's syntax tree, with what the compiler knows of it. */
record TreeNode(Analysis analysis, TreePath path) {

    /** Returns every part of the program that the student wrote, in reading order. */
    static Stream<TreeNode> allIn(Analysis analysis) {
        return analysis.units().stream().flatMap(unit -> new TreeNode(analysis, new TreePath(unit)).descendants());
    }

    /** Returns the methods, fields and initializers of all classes, apart from those inside a method. */
    static List<TreeNode> membersIn(Analysis analysis) {
        return allIn(analysis)
                .filter(it ->
                        it.parent().is(ClassTree.class) && (it.is(MethodTree.class) || it.is(StatementTree.class)))
                .filter(it -> !it.is(ClassTree.class) && it.member().tree().equals(it.tree()))
                .toList();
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
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree != null && !tree.equals(tree())) {
                    all.add(new TreeNode(analysis, new TreePath(getCurrentPath(), tree)));
                }
                return super.scan(tree, null);
            }
        }.scan(path, null);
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

    /** Returns the outermost method, field or initializer that this is part of. */
    TreeNode member() {
        return ancestors()
                .filter(it -> it.parent().is(ClassTree.class) && !it.is(ClassTree.class))
                .reduce((inner, outer) -> outer)
                .orElse(this);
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

    /** Whether this is a use of a variable or a field. */
    boolean isVariable() {
        return !is(VariableTree.class)
                && element().orElse(null) instanceof VariableElement
                && !name().matches("this|super");
    }

    boolean isAssignedTo() {
        return parent().tree() instanceof AssignmentTree it && it.getVariable().equals(tree());
    }

    boolean isPrint() {
        return tree() instanceof MethodInvocationTree call
                && call.getMethodSelect().toString().startsWith("System.out.print");
    }

    boolean isConstructor() {
        return tree() instanceof MethodTree method && method.getName().contentEquals("<init>");
    }

    boolean isStatic() {
        return element()
                .filter(it -> it.getModifiers().contains(Modifier.STATIC))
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
        Tree body = switch (tree().getKind()) {
            case METHOD -> ((MethodTree) tree()).getBody();
            case IF -> ((IfTree) tree()).getThenStatement();
            case FOR_LOOP -> ((ForLoopTree) tree()).getStatement();
            case ENHANCED_FOR_LOOP -> ((EnhancedForLoopTree) tree()).getStatement();
            case WHILE_LOOP -> ((WhileLoopTree) tree()).getStatement();
            case DO_WHILE_LOOP -> ((DoWhileLoopTree) tree()).getStatement();
            default -> null;
        };
        return Optional.ofNullable(body).map(this::child);
    }

    /** Returns the statements of a block, or else this alone. */
    List<TreeNode> statements() {
        return tree() instanceof BlockTree block ? children(block.getStatements()) : List.of(this);
    }

    /** Returns the statements that come after this one in its block. */
    List<TreeNode> following() {
        return parent().statements().stream().filter(it -> it.start() >= end()).toList();
    }

    List<TreeNode> members() {
        return tree() instanceof ClassTree type ? children(type.getMembers()) : List.of();
    }

    List<TreeNode> parameters() {
        return tree() instanceof MethodTree method ? children(method.getParameters()) : List.of();
    }

    List<TreeNode> arguments() {
        if (tree() instanceof NewClassTree made) {
            return children(made.getArguments());
        }
        return tree() instanceof MethodInvocationTree call ? children(call.getArguments()) : List.of();
    }

    Optional<TreeNode> initializer() {
        return Optional.ofNullable(tree() instanceof VariableTree it ? it.getInitializer() : null)
                .map(this::child);
    }

    /** Returns the left side of an operator or an assignment. */
    TreeNode left() {
        if (tree() instanceof BinaryTree binary) {
            return child(binary.getLeftOperand());
        }
        return child(
                tree() instanceof AssignmentTree it
                        ? it.getVariable()
                        : ((CompoundAssignmentTree) tree()).getVariable());
    }

    TreeNode right() {
        if (tree() instanceof BinaryTree binary) {
            return child(binary.getRightOperand());
        }
        return child(
                tree() instanceof AssignmentTree it
                        ? it.getExpression()
                        : ((CompoundAssignmentTree) tree()).getExpression());
    }

    String operator() {
        return Token.withoutComments(source().text().substring(left().end(), right().start()))
                .strip();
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

    /** Returns the name that this declares or uses; empty if it has none. */
    String name() {
        CharSequence name = switch (tree().getKind()) {
            case VARIABLE -> ((VariableTree) tree()).getName();
            case METHOD -> ((MethodTree) tree()).getName();
            case IDENTIFIER -> ((IdentifierTree) tree()).getName();
            case MEMBER_SELECT -> ((MemberSelectTree) tree()).getIdentifier();
            case METHOD_INVOCATION ->
                child(((MethodInvocationTree) tree()).getMethodSelect()).name();
            default -> tree() instanceof ClassTree type ? type.getSimpleName() : "";
        };
        return name.toString();
    }

    /** Returns the source, on one line and without comments. */
    String text() {
        return Token.withoutComments(source().text().substring(start(), end())).replaceAll("\\s*\\n\\s*", " ");
    }

    Source source() {
        return analysis.sources().get(analysis.units().indexOf(path.getCompilationUnit()));
    }

    Stream<SourceLine> lines() {
        LineMap map = path.getCompilationUnit().getLineMap();
        String file = source().path();
        return LongStream.rangeClosed(map.getLineNumber(start()), map.getLineNumber(end() - 1))
                .mapToObj(number -> new SourceLine(file, (int) number));
    }

    int start() {
        return (int) analysis.trees().getSourcePositions().getStartPosition(path.getCompilationUnit(), tree());
    }

    int end() {
        return (int) analysis.trees().getSourcePositions().getEndPosition(path.getCompilationUnit(), tree());
    }

    // The compiler adds constructors and calls of super(), which have no place in the source.
    private boolean isWritten() {
        return start() >= 0 && end() > start();
    }
}
