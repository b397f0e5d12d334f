package gradekit.harness.criteria;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.UnaryTree;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.TreeNode;
import gradekit.harness.outcome.SourceLine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.Elements;
import org.apache.commons.lang3.StringUtils;

/**
 * What each part of a student's code uses and calls. It is read from the compiler's trees, since class files also hold
 * calls that nobody wrote, such as a StringBuilder for each {@code +}.
 */
final class CodeGraph {
    private final Elements elements;
    private final String starter;
    private final List<Part> parts = new ArrayList<>();
    private final Map<Element, Part> declared = new HashMap<>();

    /** A method, a constructor, a field with its first value, a block that initialises, or a class's header. */
    static final class Part {
        final TreeNode node;
        final TypeElement owner;
        /** The member. For a block or a header, it is the class. */
        final Element element;

        final List<Use> uses = new ArrayList<>();
        final List<SourceLine> loops = new ArrayList<>();

        private Part(TreeNode node, TypeElement owner) {
            this.node = node;
            this.owner = owner;
            this.element = node.element().orElse(owner);
        }

        /** Returns its line. For a method that is the line of its header, below any annotations. */
        SourceLine line() {
            return node.writtenType().orElse(node).line();
        }
    }

    /**
     * A use of a method, a constructor or a field; or of a type, by extending it or getting one from the JDK.
     *
     * @param owner the type on which it is used
     * @param virtual whether a method that overrides it may run in its place
     */
    record Use(TypeElement owner, Element element, boolean virtual, SourceLine line) {}

    CodeGraph(Analysis analysis, List<Source> starter) {
        this.elements = analysis.elements();
        this.starter =
                StringUtils.deleteWhitespace(starter.stream().map(Source::text).collect(joining()));
        TreeNode.filesIn(analysis)
                .flatMap(file -> file.children().stream())
                .filter(node -> node.is(ClassTree.class))
                .forEach(this::readClass);
    }

    Elements elements() {
        return elements;
    }

    /** Whether a part is as the starter has it, or was added by the compiler. */
    boolean isGiven(Part part) {
        TreeNode node = part.node;
        return !node.isInTheSource()
                || starter.contains(
                        StringUtils.deleteWhitespace(node.source().text().substring(node.start(), node.end())));
    }

    /** Whether a part is a method of the student's own, and more than a stub. */
    boolean isWritten(Part part) {
        return part.node
                        .body()
                        .filter(body -> !body.statements().stream().allMatch(CodeGraph::isPlaceholder))
                        .isPresent()
                && !isGiven(part);
    }

    List<Part> parts() {
        return parts;
    }

    List<TypeElement> types() {
        return parts.stream().map(part -> part.owner).distinct().toList();
    }

    boolean isOwn(Element element) {
        return declared.containsKey(element);
    }

    /** Returns these parts, and all that may run when they do. */
    Set<Part> reachedFrom(Collection<Part> start) {
        return closure(
                start,
                part -> Stream.concat(
                        Stream.ofNullable(declared.get(part.owner)),
                        part.uses.stream().flatMap(use -> Stream.concat(targetsOf(use), callbacksOf(use, part)))));
    }

    /** Returns the lines at which a part makes a call that can lead back to it. */
    Stream<SourceLine> recursiveCalls(Part part) {
        return part.uses.stream()
                .filter(use -> closure(
                                targetsOf(use).toList(),
                                next -> next.uses.stream().flatMap(this::targetsOf))
                        .contains(part))
                .map(Use::line);
    }

    /** Returns a type, and all that it extends or implements. */
    static Set<TypeElement> supertypes(TypeElement type) {
        return closure(List.of(type), CodeGraph::parents);
    }

    private static Stream<TypeElement> parents(TypeElement type) {
        return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                .filter(DeclaredType.class::isInstance)
                .map(parent -> (TypeElement) ((DeclaredType) parent).asElement());
    }

    // A call of equals or compareTo on some item is not taken for a call of the student's method of that name.
    private Stream<Part> targetsOf(Use use) {
        Stream<Part> overriding = use.virtual && isOwn(use.element)
                ? parts.stream().filter(part -> overrides(part, use.element))
                : Stream.empty();
        return Stream.concat(Stream.ofNullable(declared.get(use.element)), overriding);
    }

    // The JDK calls the methods of an iterator or a comparator that the student has made.
    private Stream<Part> callbacksOf(Use use, Part user) {
        if (use.element.getKind() != ElementKind.CONSTRUCTOR || !isOwn(use.owner) || use.owner.equals(user.owner)) {
            return Stream.empty();
        }
        return supertypes(use.owner).stream()
                .filter(type -> !isOwn(type) && !type.getQualifiedName().contentEquals("java.lang.Object"))
                .flatMap(type -> type.getEnclosedElements().stream())
                .flatMap(method ->
                        parts.stream().filter(part -> part.owner.equals(use.owner) && overrides(part, method)));
    }

    private boolean overrides(Part part, Element other) {
        return part.element instanceof ExecutableElement own
                && other instanceof ExecutableElement method
                && elements.overrides(own, method, part.owner);
    }

    private static <T> Set<T> closure(Collection<T> start, Function<T, Stream<T>> next) {
        Set<T> found = new LinkedHashSet<>(start);
        Deque<T> open = new ArrayDeque<>(start);
        while (!open.isEmpty()) {
            next.apply(open.remove()).filter(found::add).forEach(open::add);
        }
        return found;
    }

    private void readClass(TreeNode type) {
        if (type.element().orElse(null) instanceof TypeElement owner) {
            Part header = add(type, owner);
            parents(owner).forEach(parent -> header.uses.add(new Use(parent, parent, false, header.line())));
            type.children().forEach(child -> read(child, child.isMember() ? add(child, owner) : header));
        }
    }

    private Part add(TreeNode node, TypeElement owner) {
        Part part = new Part(node, owner);
        parts.add(part);
        declared.putIfAbsent(part.element, part);
        return part;
    }

    private void read(TreeNode node, Part part) {
        if (node.is(ClassTree.class)) {
            readClass(node);
        } else if (!neverRuns(node)) {
            if (node.isLoop()) {
                part.loops.add(node.line());
            }
            useAt(node).ifPresent(use -> {
                part.uses.add(use);
                resultOf(use).ifPresent(part.uses::add);
            });
            node.children().forEach(child -> read(child, part));
        }
    }

    // Arrays.asList makes a List, even if the program only passes that on.
    private Optional<Use> resultOf(Use use) {
        boolean inTheJdk =
                elements.getPackageOf(use.element).getQualifiedName().toString().startsWith("java.");
        if (inTheJdk
                && use.element instanceof ExecutableElement method
                && method.getReturnType() instanceof DeclaredType result) {
            return Optional.of(new Use((TypeElement) result.asElement(), result.asElement(), false, use.line));
        }
        return Optional.empty();
    }

    private static Optional<Use> useAt(TreeNode node) {
        boolean hasReceiver = node.is(MemberSelectTree.class) || node.is(MemberReferenceTree.class);
        boolean isUse = hasReceiver || node.is(IdentifierTree.class) || node.is(NewClassTree.class);
        Element member = isUse ? node.element().orElse(null) : null;
        if (member == null
                || member instanceof TypeElement
                || !(member.getEnclosingElement() instanceof TypeElement declaring)) {
            return Optional.empty();
        }
        if (!hasReceiver) {
            return Optional.of(new Use(declaring, member, true, node.line()));
        }
        // In a chain of calls over several lines, the member's name is at the end.
        SourceLine line = node.source().lineAt(Math.max(0, node.end()));
        return Optional.of(new Use(
                node.left().classOfValue().orElse(declaring),
                member,
                !node.left().isNamed("super"),
                line));
    }

    // Such code stands after if (false).
    private static boolean neverRuns(TreeNode node) {
        return node.parent().tree() instanceof IfTree choice
                && node.is(choice.getThenStatement())
                && node.parent()
                        .left()
                        .descendants()
                        .allMatch(
                                part -> part.is(ParenthesizedTree.class) || Boolean.FALSE.equals(part.literalValue()));
    }

    // A stub throws, calls super(), or returns a number, a character, a truth value, null or an empty text.
    private static boolean isPlaceholder(TreeNode statement) {
        if (statement.is(ReturnTree.class)) {
            return statement
                    .descendants()
                    .skip(1)
                    .allMatch(value -> value.is(UnaryTree.class)
                            || (value.is(LiteralTree.class)
                                    && !(value.literalValue() instanceof String text && !text.isEmpty())));
        }
        return statement.is(ThrowTree.class) || statement.text().equals("super();");
    }
}
