package gradekit.cli.create;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import gradekit.harness.compile.Analysis;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/** Tells which of a solution's files are no part of the task, so that the starter holds them whole. */
final class GivenFiles {
    private static final Pattern DO_NOT_MODIFY = Pattern.compile("(?i)(do not|don't) (modify|change|edit)");

    // Students write all of the solution's classes, except for the exceptions that no test tries out.
    private final Set<String> toBeWritten = new HashSet<>();

    GivenFiles(Project project, Analysis analysis, Set<String> usedByTests) {
        Set<String> createdByTests = new HashSet<>();
        project.tests().forEach(test -> createdByTests.addAll(test.created()));
        for (int i = 0; i < analysis.units().size(); i++) {
            CompilationUnitTree unit = analysis.units().get(i);
            boolean marked = saysDoNotModify(project.sources().get(i));
            for (Tree declaration : unit.getTypeDecls()) {
                if (analysis.trees().getElement(TreePath.getPath(unit, declaration)) instanceof TypeElement type) {
                    String name = type.getSimpleName().toString();
                    boolean tested = createdByTests.contains(name) || (hasAMethodIn(type, usedByTests) && !marked);
                    if (tested || !isThrowable(type)) {
                        toBeWritten.add(name);
                    }
                }
            }
        }
    }

    boolean isInterface(JavaFile file) {
        return !file.types().isEmpty()
                && file.types().stream().allMatch(type -> type.getKind() == Tree.Kind.INTERFACE)
                && saysDoNotModify(file);
    }

    /** An exception class is given, unless the tests try it out or it uses the classes of the task. */
    boolean isException(JavaFile file) {
        return Collections.disjoint(toBeWritten, file.typeNames()) && !file.usesAny(toBeWritten);
    }

    private static boolean saysDoNotModify(JavaFile file) {
        return DO_NOT_MODIFY.matcher(file.source().text()).find();
    }

    private static boolean hasAMethodIn(TypeElement type, Set<String> names) {
        return type.getEnclosedElements().stream()
                .anyMatch(member -> member.getKind() == ElementKind.METHOD
                        && names.contains(member.getSimpleName().toString()));
    }

    private static boolean isThrowable(TypeElement type) {
        return type.getQualifiedName().contentEquals(Throwable.class.getName())
                || (type.getSuperclass() instanceof DeclaredType parent
                        && isThrowable((TypeElement) parent.asElement()));
    }
}
