package gradekit.harness.criteria;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.SourceLine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What each part of a student's code uses and calls. It is read from the compiler's trees, since class files also hold
 * calls that nobody wrote, such as a StringBuilder for each {@code +}.
 */
final class CodeGraph {
    private static final Pattern STUB =
            Pattern.compile("\\{(thrownew[\\w.]+\\(.*\\);|return(null|true|false|-?[\\d.]+[LF]?|\"\"|'.?')?;)?}");

    private final Analysis analysis;
    private final String starter;
    private final List<Part> parts = new ArrayList<>();
    private final Map<Element, Part> declared = new HashMap<>();

    /**
     * A method, a constructor, a field with its first value, a block that initialises, or a class's header.
     *
     * @param element the member; for a block or a header, the class
     * @param given whether it is as the starter has it
     * @param written whether it is a method of the student's own, and more than a stub
     */
    record Part(
            int number,
            TypeElement owner,
            Element element,
            SourceLine line,
            boolean given,
            boolean written,
            List<Use> uses,
            List<SourceLine> loops) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Part part && number == part.number;
        }

        @Override
        public int hashCode() {
            return number;
        }
    }

    /**
     * A use of a method, a constructor or a field; or of a type, by extending it.
     *
     * @param owner the type on which it is used
     * @param virtual whether a method that overrides it may run in its place
     */
    record Use(TypeElement owner, Element element, boolean virtual, SourceLine line) {}

    CodeGraph(Analysis analysis, List<Source> starter) {
        this.analysis = analysis;
        this.starter = StringUtils.deleteWhitespace(
                String.join("", starter.stream().map(Source::text).toList()));
        for (int i = 0; i < analysis.units().size(); i++) {
            TreePath file = new TreePath(analysis.units().get(i));
            new Reader(analysis.sources().get(i), file)
                    .scan(file.getCompilationUnit().getTypeDecls(), null);
        }
    }

    List<Part> parts() {
        return parts;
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
                && analysis.elements().overrides(own, method, part.owner);
    }

    private static <T> Set<T> closure(Collection<T> start, Function<T, Stream<T>> next) {
        Set<T> found = new LinkedHashSet<>(start);
        Deque<T> open = new ArrayDeque<>(start);
        while (!open.isEmpty()) {
            next.apply(open.remove()).filter(found::add).forEach(open::add);
        }
        return found;
    }

    /** Reads one file. Each tree is scanned together with the part that it is in. */
    private final class Reader extends TreeScanner<@Nullable Void, @Nullable Part> {
        private final Source source;
        private final SourcePositions positions = analysis.trees().getSourcePositions();
        private TreePath path;

        Reader(Source source, TreePath file) {
            this.source = source;
            this.path = file;
        }

        @Override
        public @Nullable Void scan(@Nullable Tree tree, @Nullable Part around) {
            if (tree == null) {
                return null;
            }
            path = new TreePath(path, tree);
            Element element = analysis.trees().getElement(path);
            Part part = around;
            if (tree instanceof ClassTree && element instanceof TypeElement type) {
                Part header = add(type, type, tree);
                parents(type).forEach(parent -> header.uses.add(new Use(parent, parent, false, header.line)));
                part = header;
            } else if (around != null && path.getParentPath().getLeaf() instanceof ClassTree && isMember(tree)) {
                part = add(around.owner, element == null ? around.owner : element, tree);
            } else if (around != null) {
                note(tree, element, around);
            }
            tree.accept(this, part);
            path = path.getParentPath();
            return null;
        }

        @Override
        public @Nullable Void visitIf(IfTree tree, @Nullable Part part) {
            boolean never = tree.getCondition().toString().matches("\\(*false\\)*");
            return never ? scan(tree.getElseStatement(), part) : super.visitIf(tree, part);
        }

        private static boolean isMember(Tree tree) {
            return tree instanceof MethodTree || tree instanceof VariableTree || tree instanceof BlockTree;
        }

        private Part add(TypeElement owner, Element element, Tree tree) {
            // What the compiler has added has no end, and so no text.
            String text = StringUtils.deleteWhitespace(
                    StringUtils.substring(source.text(), start(tree), Math.max(0, end(tree))));
            boolean given = starter.contains(text);
            Tree named = tree;
            boolean written = false;
            if (tree instanceof MethodTree method && method.getBody() != null) {
                named = method.getReturnType() == null ? tree : method.getReturnType();
                String body = StringUtils.deleteWhitespace(method.getBody().toString());
                written = !given && !STUB.matcher(body.replace("super();", "")).matches();
            }
            Part part = new Part(
                    parts.size(),
                    owner,
                    element,
                    source.lineAt(start(named)),
                    given,
                    written,
                    new ArrayList<>(),
                    new ArrayList<>());
            parts.add(part);
            declared.putIfAbsent(element, part);
            return part;
        }

        private void note(Tree tree, @Nullable Element element, Part part) {
            switch (tree.getKind()) {
                case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP ->
                    part.loops.add(source.lineAt(start(tree)));
                case IDENTIFIER, MEMBER_SELECT, MEMBER_REFERENCE, NEW_CLASS -> {
                    if (element != null
                            && !(element instanceof TypeElement)
                            && element.getEnclosingElement() instanceof TypeElement declaring) {
                        part.uses.add(use(tree, element, declaring));
                    }
                }
                default -> {}
            }
        }

        private Use use(Tree tree, Element element, TypeElement declaring) {
            ExpressionTree receiver = null;
            if (tree instanceof MemberSelectTree select) {
                receiver = select.getExpression();
            } else if (tree instanceof MemberReferenceTree reference) {
                receiver = reference.getQualifierExpression();
            }
            if (receiver == null) {
                return new Use(declaring, element, true, source.lineAt(start(tree)));
            }
            TypeElement owner =
                    analysis.trees().getTypeMirror(new TreePath(path, receiver)) instanceof DeclaredType type
                            ? (TypeElement) type.asElement()
                            : declaring;
            // In a chain of calls over several lines, the member's name is at the end.
            return new Use(owner, element, !receiver.toString().equals("super"), source.lineAt(Math.max(0, end(tree))));
        }

        private int start(Tree tree) {
            return (int) Math.max(0, positions.getStartPosition(path.getCompilationUnit(), tree));
        }

        private int end(Tree tree) {
            return (int) positions.getEndPosition(path.getCompilationUnit(), tree);
        }
    }
}
