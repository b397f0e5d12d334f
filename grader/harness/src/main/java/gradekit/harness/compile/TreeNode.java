package gradekit.harness.compile;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import gradekit.harness.outcome.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A place in a program's syntax tree, with what the compiler knows of it. */
public record TreeNode(Analysis analysis, TreePath path) implements SourceRange {
    public static final String STRING = "java.lang.String";

    public static Stream<TreeNode> filesIn(Analysis analysis) {
        return analysis.units().stream().map(unit -> new TreeNode(analysis, new TreePath(unit)));
    }

    /** Returns every part of the program that the student wrote, in reading order. */
    public static Stream<TreeNode> allIn(Analysis analysis) {
        return filesIn(analysis).flatMap(TreeNode::descendants);
    }

    public static Stream<TreeNode> allIn(Analysis analysis, Class<? extends Tree> kind) {
        return allIn(analysis).filter(node -> node.is(kind));
    }

    /** Returns the methods, fields and initializers of all classes, apart from those inside a method. */
    public static Stream<TreeNode> membersIn(Analysis analysis) {
        return allIn(analysis).filter(node -> node.isMember() && node.member().is(node.tree()));
    }

    /** Returns the smallest part that holds an error. */
    public static Optional<TreeNode> at(Analysis analysis, CompileError error) {
        return allIn(analysis).filter(node -> node.holds(error)).reduce((outer, inner) -> inner);
    }

    public Tree tree() {
        return path.getLeaf();
    }

    public TreeNode parent() {
        return path.getParentPath() == null ? this : new TreeNode(analysis, path.getParentPath());
    }

    public TreeNode child(Tree tree) {
        return new TreeNode(analysis, new TreePath(path, tree));
    }

    /** Returns the parts directly inside this one, with the constructors and calls that the compiler has added. */
    public List<TreeNode> children() {
        List<TreeNode> children = new ArrayList<>();
        TreeScanner<@Nullable Void, @Nullable Void> oneLevel = new TreeScanner<>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree != null) {
                    children.add(child(tree));
                }
                return null;
            }
        };
        tree().accept(oneLevel, null);
        return children;
    }

    /** Returns the parts of one kind that the student wrote directly inside this one. */
    public List<TreeNode> children(Class<? extends Tree> kind) {
        return children().stream()
                .filter(child -> child.is(kind) && child.isInTheSource())
                .toList();
    }

    /** Returns this and all that the student wrote inside it. */
    public Stream<TreeNode> descendants() {
        List<TreeNode> all = new ArrayList<>();
        addWithDescendantsTo(all);
        return all.stream().filter(TreeNode::isInTheSource);
    }

    public Stream<TreeNode> descendants(Class<? extends Tree> kind) {
        return descendants().filter(node -> node.is(kind));
    }

    /** Returns this and all that is around it, the nearest first. */
    public Stream<TreeNode> ancestors() {
        return Stream.iterate(path, Objects::nonNull, TreePath::getParentPath)
                .map(outer -> new TreeNode(analysis, outer));
    }

    /** Returns this or the nearest part around it of this kind. */
    public Optional<TreeNode> enclosing(Class<? extends Tree> kind) {
        return ancestors().filter(node -> node.is(kind)).findFirst();
    }

    /** Returns the outermost method, field or initializer that this is part of. */
    public TreeNode member() {
        return ancestors()
                .filter(TreeNode::isMember)
                .reduce((inner, outer) -> outer)
                .orElse(this);
    }

    public boolean is(Class<? extends Tree> kind) {
        return kind.isInstance(tree());
    }

    public boolean is(Tree other) {
        return tree().equals(other);
    }

    /** Whether this is a method, a field or an initializer. */
    public boolean isMember() {
        boolean isDeclaration = is(MethodTree.class) || is(VariableTree.class) || is(BlockTree.class);
        return isDeclaration && parent().is(ClassTree.class);
    }

    public boolean isField() {
        return is(VariableTree.class) && isMember();
    }

    public boolean isConstructor() {
        return is(MethodTree.class) && isNamed("<init>");
    }

    public boolean isLoop() {
        return tree().getKind().name().endsWith("_LOOP");
    }

    /** Whether this is a use of a variable or a field. */
    public boolean isVariable() {
        boolean isUse = !is(VariableTree.class) && !isNamed("this", "super");
        return isUse && element().orElse(null) instanceof VariableElement;
    }

    public boolean isAssignedTo() {
        return parent().tree() instanceof AssignmentTree assignment && is(assignment.getVariable());
    }

    /** Whether this is a {@code ++} or a {@code --} with its variable. */
    public boolean isIncrementOrDecrement() {
        return switch (tree().getKind()) {
            case PREFIX_INCREMENT, POSTFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_DECREMENT -> true;
            default -> false;
        };
    }

    public boolean isPrint() {
        return tree() instanceof MethodInvocationTree call
                && call.getMethodSelect().toString().startsWith("System.out.print");
    }

    public boolean isStatic() {
        return element().map(Element::getModifiers).orElse(Set.of()).contains(Modifier.STATIC);
    }

    /** Whether this is a method whose body only throws, or is empty. */
    public boolean isStub() {
        List<TreeNode> statements = body().orElse(this).statements();
        return is(MethodTree.class) && statements.stream().allMatch(statement -> statement.is(ThrowTree.class));
    }

    public boolean isNamed(String... names) {
        return List.of(names).contains(name());
    }

    public boolean hasType(String... types) {
        return List.of(types).contains(type());
    }

    /** Returns the body of a method or a loop, or what an if does when its condition holds. */
    public Optional<TreeNode> body() {
        if (is(MethodTree.class)) {
            return children(BlockTree.class).stream().findFirst();
        }
        if (tree() instanceof IfTree choice) {
            return Optional.of(child(choice.getThenStatement()));
        }
        // The header of a for loop holds statements too.
        return isLoop() ? children(StatementTree.class).stream().reduce((header, body) -> body) : Optional.empty();
    }

    /** Returns the statements of a block, or else this alone. */
    public List<TreeNode> statements() {
        return is(BlockTree.class) ? children(StatementTree.class) : List.of(this);
    }

    /** Returns the statement after this one in its block. */
    public Optional<TreeNode> nextStatement() {
        return parent().statements().stream()
                .filter(later -> later.start() >= end())
                .findFirst();
    }

    public List<TreeNode> parameters() {
        return is(MethodTree.class) ? children(VariableTree.class) : List.of();
    }

    public boolean isArgument() {
        return parent().arguments().stream().anyMatch(argument -> argument.is(tree()));
    }

    public List<TreeNode> arguments() {
        if (tree() instanceof NewClassTree creation) {
            return creation.getArguments().stream().map(this::child).toList();
        }
        return tree() instanceof MethodInvocationTree call
                ? call.getArguments().stream().map(this::child).toList()
                : List.of();
    }

    /** Returns the return type of a method or the type of a variable, as the student wrote it. */
    public Optional<TreeNode> writtenType() {
        Tree type = tree() instanceof VariableTree variable ? variable.getType() : null;
        return Optional.ofNullable(tree() instanceof MethodTree method ? method.getReturnType() : type)
                .map(this::child)
                .filter(TreeNode::isInTheSource);
    }

    /** Returns the first part inside this one: an operator's left side, the {@code a.b} of a call, or the {@code a} of that. */
    public TreeNode left() {
        return children().get(0);
    }

    public TreeNode right() {
        return children().get(1);
    }

    public String operator() {
        return Token.withoutComments(source().text().substring(left().end(), right().start()))
                .strip();
    }

    /** Returns the value of a literal; or null, for anything else. */
    public @Nullable Object literalValue() {
        return tree() instanceof LiteralTree literal ? literal.getValue() : null;
    }

    /** Returns the declaration of what this names, if the student wrote it. */
    public Optional<TreeNode> declaration() {
        return element()
                .map(analysis.trees()::getPath)
                .map(found -> new TreeNode(analysis, found))
                .filter(TreeNode::isInTheSource);
    }

    public Optional<Element> element() {
        return Optional.ofNullable(analysis.trees().getElement(path));
    }

    /** Returns the class of an expression's value, unless that is a primitive or an array. */
    public Optional<TypeElement> classOfValue() {
        return type().isEmpty() || !(analysis.trees().getTypeMirror(path) instanceof DeclaredType type)
                ? Optional.empty()
                : Optional.of((TypeElement) type.asElement());
    }

    /** Returns the fields and methods that can be used on an expression's value. */
    public List<? extends Element> membersOfValue() {
        return classOfValue().map(analysis.elements()::getAllMembers).orElse(List.of());
    }

    /** Returns the type of an expression or a variable, or a method's result, as Java source; empty if it is unknown. */
    public String type() {
        if (is(MethodTree.class)) {
            return writtenType().map(TreeNode::type).orElse("void");
        }
        TypeMirror type = analysis.trees().getTypeMirror(path);
        return type == null || type.getKind() == TypeKind.ERROR ? "" : type.toString();
    }

    /** Returns the name that this declares or uses; empty if it has none. */
    public String name() {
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
    public String text() {
        return Token.withoutComments(source().text().substring(start(), end())).replaceAll("\\s*\\n\\s*", " ");
    }

    public Stream<SourceLine> lines() {
        LineMap map = path.getCompilationUnit().getLineMap();
        return LongStream.rangeClosed(map.getLineNumber(start()), map.getLineNumber(end() - 1))
                .mapToObj(number -> new SourceLine(source().path(), (int) number));
    }

    @Override
    public Source source() {
        return analysis.sources().get(analysis.units().indexOf(path.getCompilationUnit()));
    }

    @Override
    public int start() {
        return (int) analysis.trees().getSourcePositions().getStartPosition(path.getCompilationUnit(), tree());
    }

    @Override
    public int end() {
        return (int) analysis.trees().getSourcePositions().getEndPosition(path.getCompilationUnit(), tree());
    }

    /** Whether this has a place in the source. The constructors and calls that the compiler adds have none. */
    public boolean isInTheSource() {
        return start() >= 0 && end() > start();
    }

    private void addWithDescendantsTo(List<TreeNode> all) {
        all.add(this);
        for (TreeNode child : children()) {
            child.addWithDescendantsTo(all);
        }
    }
}
