package gradekit.harness.slips;

import static java.util.Comparator.comparingInt;

import com.sun.source.tree.MethodTree;
import gradekit.harness.compile.Source;
import gradekit.harness.run.Wanted;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads a near miss as the method or constructor that the checks look for. */
final class MemberNames {
    private static final Set<String> OWN_MEANING = Set.of("main", "equals", "hashCode", "<init>");

    private MemberNames() {}

    /** Returns the readings of one member. Those of rank 0 have a name that leaves little doubt. */
    static List<Edit> edits(TreeNode type, Wanted wanted, Set<Wanted> all) {
        List<TreeNode> methods =
                type.members().stream().filter(it -> it.is(MethodTree.class)).toList();
        List<TreeNode> exact = methods.stream()
                .filter(it -> (wanted.name().isEmpty()
                                ? it.isConstructor()
                                : it.name().equalsIgnoreCase(wanted.name()))
                        && typesOf(it).equals(wanted.parameters()))
                .toList();
        if (wanted.name().equals("main")) {
            return methods.stream()
                    .filter(it -> Spellings.looksLike(it.name(), "main") && !(exact.contains(it) && it.isStatic()))
                    .map(MemberNames::asMain)
                    .toList();
        }
        // The starter's stub may still stand beside the real answer.
        Edit blank = exact.stream()
                .filter(TreeNode::isStub)
                .reduce(Edit.name(""), (edit, stub) -> edit.replace(stub, ""), (a, b) -> a);
        boolean present = exact.stream().anyMatch(it -> !it.isStub());
        List<Edit> edits = new ArrayList<>();
        for (TreeNode method : methods) {
            boolean claimed =
                    all.stream().anyMatch(it -> !it.equals(wanted) && it.name().equalsIgnoreCase(method.name()));
            if (claimed || method.isStub() || (present && !exact.contains(method))) {
                continue;
            }
            if (wanted.name().isEmpty()) {
                edits.addAll(present ? List.of() : constructors(type, method, wanted));
            } else if (!OWN_MEANING.contains(method.name())) {
                int rank = isNear(method.name(), wanted.name()) ? 0 : 1;
                methods(type, method, wanted)
                        .forEach(it -> edits.add(it.about(wanted.name()).ranked(rank)));
            }
        }
        return edits.stream()
                .map(it -> it.and(blank.replacements()))
                .sorted(comparingInt(Edit::rank))
                .toList();
    }

    static Edit asConstructor(TreeNode method) {
        TreeNode returns = method.child(((MethodTree) method.tree()).getReturnType());
        int bracket = method.source().text().indexOf('(', returns.end());
        return Edit.name("A constructor with a return type")
                .replace(
                        method.source(),
                        method.start(),
                        bracket,
                        "public " + method.parent().name());
    }

    private static Edit asMain(TreeNode method) {
        boolean newer = method.name().equals("main") && (method.parameters().isEmpty() || !method.isStatic());
        String parameter =
                method.parameters().stream().map(TreeNode::name).findFirst().orElse("commandLine");
        return Edit.name("A main that Java cannot start")
                .about(newer ? "Before Java 25, main must be static and take a String[]." : "")
                .replace(
                        method.source(),
                        method.start(),
                        method.source().text().indexOf(')', method.start()),
                        "public static void main(String[] " + parameter);
    }

    private static List<Edit> methods(TreeNode type, TreeNode method, Wanted wanted) {
        List<Source> sources = type.analysis().sources();
        boolean sameParameters = typesOf(method).equals(wanted.parameters());
        boolean returnsText = wanted.returns().equals("void") && method.type().equals("java.lang.String");
        boolean sameResult = method.erasedType().equals(wanted.returns())
                || (wanted.returns().equals("void") && !returnsText);
        if (sameParameters && sameResult) {
            return method.name().equalsIgnoreCase(wanted.name())
                    ? List.of()
                    : List.of(Edit.name("A method with another name").rename(sources, method.name(), wanted.name()));
        }
        List<Edit> edits = new ArrayList<>();
        Edit edit = Edit.name("A method with other parameters or another return type");
        if (sameParameters && method.type().equals("void")) {
            TreeNode body = method.body().orElse(method);
            Edit printing = Edit.logic(Returns.PRINTING, 0)
                    .replace(method.child(((MethodTree) method.tree()).getReturnType()), wanted.returns())
                    .rename(sources, method.name(), wanted.name());
            body.statements().forEach(it -> edits.addAll(Returns.inPlaceOf(it, wanted.returns(), printing)));
            return edits;
        }
        String callee = method.name();
        if (sameParameters && callee.equalsIgnoreCase(wanted.name())) {
            callee += "AsWritten";
            edit = edit.rename(sources, method.name(), callee);
        }
        Adapter adapter = new Adapter(type, wanted);
        for (String call : adapter.calls(method, callee)) {
            edits.add(edit.before(method, adapter.method(call, method.type())));
        }
        return edits;
    }

    private static List<Edit> constructors(TreeNode type, TreeNode method, Wanted wanted) {
        Adapter adapter = new Adapter(type, wanted);
        Edit edit = Edit.name("A constructor with other parameters");
        if (method.isConstructor()) {
            return List.of(edit.before(method, adapter.constructor("this(" + adapter.argumentsOrZeros(method) + ");")));
        }
        if (wanted.parameters().isEmpty()
                || !typesOf(method).equals(wanted.parameters())
                || !method.type().equals("void")) {
            return List.of();
        }
        // The student may call it after new, so the constructor without parameters has to stay.
        boolean hasConstructor = type.members().stream().anyMatch(TreeNode::isConstructor);
        String delegating = adapter.constructor(method.name() + "(" + adapter.argumentsOrZeros(method) + ");")
                + (hasConstructor ? "" : "public " + type.name() + "() { } ");
        Edit direct = asConstructor(method).ranked(isNear(method.name(), type.name()) ? 0 : 1);
        return List.of(direct, Edit.name(direct.title()).ranked(direct.rank()).before(method, delegating));
    }

    private static boolean isNear(String written, String right) {
        String lower = written.toLowerCase(Locale.ROOT).replace("_", "");
        return Spellings.looksLike(lower, right) || lower.contains(right.toLowerCase(Locale.ROOT));
    }

    private static List<String> typesOf(TreeNode method) {
        return method.parameters().stream().map(TreeNode::erasedType).toList();
    }
}
