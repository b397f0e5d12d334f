package gradekit.harness.slips;

import static java.util.Comparator.comparingInt;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import gradekit.harness.compile.Source;
import gradekit.harness.run.WantedMember;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Reads a near miss as the method or constructor that the checks look for. */
final class MemberNames {
    private static final Set<String> OWN_MEANING = Set.of("main", "equals", "hashCode", "<init>");

    private MemberNames() {}

    /** Returns the readings of one member. Those of rank 0 have a name that leaves little doubt. */
    static List<SourceEdit> edits(TreeNode type, WantedMember wanted, Set<WantedMember> all) {
        List<TreeNode> methods =
                type.members().stream().filter(it -> it.is(MethodTree.class)).toList();
        String name = wanted.name().isEmpty() ? "<init>" : wanted.name();
        List<TreeNode> exact = methods.stream()
                .filter(it -> it.name().equalsIgnoreCase(name) && typesOf(it).equals(wanted.parameters()))
                .toList();
        if (name.equals("main")) {
            return methods.stream()
                    .filter(it -> SpellingFixes.looksLike(it.name(), "main") && !(exact.contains(it) && it.isStatic()))
                    .map(MemberNames::asMain)
                    .toList();
        }
        // The starter's stub may still stand beside the real answer.
        List<TreeNode> stubs = exact.stream().filter(TreeNode::isStub).toList();
        boolean present = exact.size() > stubs.size();
        List<SourceEdit> edits = new ArrayList<>();
        for (TreeNode method : methods) {
            boolean claimed =
                    all.stream().anyMatch(it -> !it.equals(wanted) && it.name().equalsIgnoreCase(method.name()));
            if (claimed || method.isStub() || AdapterMethod.wrote(method) || (present && !exact.contains(method))) {
                continue;
            }
            boolean near = isNear(method.name(), name);
            if (wanted.name().isEmpty()) {
                edits.addAll(present ? List.of() : constructors(type, method, wanted));
            } else if (!OWN_MEANING.contains(method.name()) && (near || stubs.isEmpty() || isCalled(method))) {
                methods(type, method, wanted, near).forEach(it -> edits.add(it.ranked(near ? 0 : 1)));
            }
        }
        stubs.forEach(stub -> edits.replaceAll(edit -> edit.replace(stub, "")));
        edits.sort(comparingInt(SourceEdit::rank));
        return edits;
    }

    static SourceEdit asConstructor(TreeNode method) {
        TreeNode returns = method.child(((MethodTree) method.tree()).getReturnType());
        int bracket = method.source().text().indexOf('(', returns.end());
        return SourceEdit.name("A constructor with a return type")
                .replace(
                        method.source(),
                        method.start(),
                        bracket,
                        "public " + method.parent().name());
    }

    private static SourceEdit asMain(TreeNode method) {
        boolean newer = method.name().equals("main") && (method.parameters().isEmpty() || !method.isStatic());
        String parameter =
                method.parameters().stream().map(TreeNode::name).findFirst().orElse("args");
        int bracket = method.source().text().indexOf(')', method.start());
        return SourceEdit.name("A main that Java cannot start")
                .about(newer ? "Before Java 25, main must be static and take a String[]." : "")
                .replace(method.source(), method.start(), bracket, "public static void main(String[] " + parameter);
    }

    private static List<SourceEdit> methods(TreeNode type, TreeNode method, WantedMember wanted, boolean near) {
        List<Source> sources = type.analysis().sources();
        boolean sameName = method.name().equalsIgnoreCase(wanted.name());
        boolean sameParameters = typesOf(method).equals(wanted.parameters());
        boolean returnsText = wanted.returns().equals("void") && method.type().equals("java.lang.String");
        boolean sameResult =
                resultOf(method).equals(wanted.returns()) || (wanted.returns().equals("void") && !returnsText);
        if (sameParameters && sameResult) {
            SourceEdit renamed = SourceEdit.name("A method with another name").about(wanted.name());
            return sameName ? List.of() : List.of(renamed.rename(sources, method.name(), wanted.name()));
        }
        if (sameParameters && method.type().equals("void")) {
            SourceEdit printing = SourceEdit.named(NamedSlips.PRINTING)
                    .replace(method.child(((MethodTree) method.tree()).getReturnType()), wanted.returns())
                    .rename(sources, method.name(), wanted.name());
            return method.body().orElse(method).statements().stream()
                    .flatMap(it -> NamedSlips.resultsOf(it, wanted.returns())
                            .map(result -> printing.replace(it, "return " + result + ";")))
                    .toList();
        }
        // With another name and other types too, nothing says that the student meant this method.
        if (!near && !(sameParameters && returnsText)) {
            return List.of();
        }
        SourceEdit edit = SourceEdit.name("A method with other parameters or another return type");
        String callee = sameName && sameParameters ? "$" + method.name() : method.name();
        return new AdapterMethod(type, wanted).toMethod(method, callee, edit.rename(sources, method.name(), callee));
    }

    private static List<SourceEdit> constructors(TreeNode type, TreeNode method, WantedMember wanted) {
        AdapterMethod adapter = new AdapterMethod(type, wanted);
        if (method.isConstructor()) {
            return List.of(adapter.toConstructor(method, SourceEdit.name("A constructor with other parameters")));
        }
        if (wanted.parameters().isEmpty()
                || !typesOf(method).equals(wanted.parameters())
                || !method.type().equals("void")) {
            return List.of();
        }
        SourceEdit direct = asConstructor(method).ranked(isNear(method.name(), type.name()) ? 0 : 1);
        return List.of(
                direct,
                adapter.toConstructor(
                        method, SourceEdit.name(direct.slip().title()).ranked(direct.rank())));
    }

    private static boolean isNear(String written, String right) {
        String lower = written.toLowerCase(Locale.ROOT).replace("_", "");
        return SpellingFixes.looksLike(lower, right) || lower.contains(right.toLowerCase(Locale.ROOT));
    }

    private static boolean isCalled(TreeNode method) {
        return TreeNode.allIn(method.analysis())
                .anyMatch(it -> it.is(MethodInvocationTree.class)
                        && it.name().equals(method.name())
                        && !it.member().name().equals(method.name()));
    }

    private static List<String> typesOf(TreeNode method) {
        return method.parameters().stream()
                .flatMap(it -> it.element().stream())
                .map(it -> erased(it.asType()))
                .toList();
    }

    private static String resultOf(TreeNode method) {
        return method.element().orElse(null) instanceof ExecutableElement it ? erased(it.getReturnType()) : "";
    }

    // The checks name a type as a class file has it: with no type arguments or variables.
    private static String erased(TypeMirror type) {
        return switch (type.getKind()) {
            case ARRAY -> erased(((ArrayType) type).getComponentType()) + "[]";
            case TYPEVAR -> erased(((TypeVariable) type).getUpperBound());
            default -> type.toString().replaceFirst("[<&].*", "");
        };
    }
}
