package gradekit.harness.slips;

import static gradekit.harness.slips.SourceEdit.nameSlip;
import static java.util.Comparator.comparingInt;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.TreeNode;
import gradekit.harness.run.WantedMember;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Reads a near miss as the method, constructor or field that the checks look for. */
final class MemberNames {
    /** The rank of an edit to a member whose name leaves little doubt. */
    static final int NEAR = 0;

    private static final int FAR = 1;

    private MemberNames() {}

    /** Returns the readings of one member, given all that the checks look for. */
    static List<SourceEdit> edits(Analysis analysis, WantedMember wanted, Set<WantedMember> all) {
        String owner = wanted.owner().replaceAll(".*[.$]", "");
        List<TreeNode> members = TreeNode.allIn(analysis, ClassTree.class)
                .filter(type -> type.name().equalsIgnoreCase(owner))
                .limit(1)
                .flatMap(type -> type.children().stream())
                .toList();
        List<TreeNode> methods =
                members.stream().filter(member -> member.is(MethodTree.class)).toList();
        String name = wanted.name().isEmpty() ? "<init>" : wanted.name();
        List<TreeNode> exact = methods.stream()
                .filter(method -> method.name().equalsIgnoreCase(name) && takes(method, wanted))
                .toList();
        if (name.equals("main")) {
            return methods.stream()
                    .filter(method -> SpellingFixes.looksLike(method.name(), "main")
                            && !(exact.contains(method) && method.isStatic()))
                    .map(MemberNames::asMain)
                    .toList();
        }
        // The starter's stub may still stand beside the real answer.
        List<TreeNode> stubs = exact.stream().filter(TreeNode::isStub).toList();
        boolean present = exact.size() > stubs.size();
        List<SourceEdit> edits = new ArrayList<>();
        for (TreeNode field : members) {
            if (!present && field.isField() && !field.isNamed(name) && SpellingFixes.looksLike(field.name(), name)) {
                edits.add(nameSlip("A field or constant with another name")
                        .withDetail(name)
                        .rename(analysis.sources(), field.name(), name)
                        .ranked(FAR));
            }
        }
        for (TreeNode method : present ? exact : methods) {
            boolean claimed = all.stream()
                    .anyMatch(other -> !other.equals(wanted) && other.name().equalsIgnoreCase(method.name()));
            if (claimed || method.isStub() || !method.isInTheSource() || AdapterMethod.wrote(method)) {
                continue;
            }
            boolean near = isNear(method.name(), name);
            if (wanted.name().isEmpty()) {
                edits.addAll(present ? List.of() : asWantedConstructor(method, wanted));
            } else if (!method.isNamed("main", "equals", "hashCode", "<init>")
                    && (near || stubs.isEmpty() || isCalled(method))) {
                asWantedMethod(method, wanted, near).forEach(edit -> edits.add(edit.ranked(near ? NEAR : FAR)));
            }
        }
        return edits.stream()
                .map(edit -> edit.atEach(stubs.stream(), SourceEdit::remove))
                .sorted(comparingInt(SourceEdit::rank))
                .toList();
    }

    static SourceEdit asConstructor(TreeNode method) {
        Source source = method.source();
        int bracket =
                source.text().indexOf('(', method.writtenType().orElseThrow().end());
        String header = "public " + method.parent().name();
        return nameSlip("A constructor with a return type").replace(source, method.start(), bracket, header);
    }

    static SourceEdit renamed(TreeNode method, String name) {
        return nameSlip("A method with another name")
                .withDetail(name)
                .rename(method.analysis().sources(), method.name(), name);
    }

    private static SourceEdit asMain(TreeNode method) {
        List<TreeNode> parameters = method.parameters();
        boolean newer = method.isNamed("main") && (parameters.isEmpty() || !method.isStatic());
        String parameter = parameters.isEmpty() ? "args" : parameters.get(0).name();
        int bracket = method.source().text().indexOf(')', method.start());
        return nameSlip("A main that Java cannot start")
                .withDetail(newer ? "Before Java 25, main must be static and take a String[]." : "")
                .replace(method.source(), method.start(), bracket, "public static void main(String[] " + parameter);
    }

    private static List<SourceEdit> asWantedMethod(TreeNode method, WantedMember wanted, boolean near) {
        List<Source> sources = method.analysis().sources();
        boolean sameName = method.name().equalsIgnoreCase(wanted.name());
        boolean sameParameters = takes(method, wanted);
        boolean wantsNoResult = wanted.returns().equals("void");
        boolean returnsItsOutput = wantsNoResult && method.hasType(TreeNode.STRING);
        boolean sameResult = wantsNoResult
                ? !returnsItsOutput
                : erased(declared(method).getReturnType()).equals(wanted.returns());
        if (sameParameters && sameResult) {
            return sameName ? List.of() : List.of(renamed(method, wanted.name()));
        }
        if (sameParameters && method.hasType("void")) {
            SourceEdit returning = KnownMistakes.PRINTING
                    .replace(method.writtenType().orElseThrow(), wanted.returns())
                    .rename(sources, method.name(), wanted.name());
            return method.body().orElse(method).statements().stream()
                    .flatMap(statement -> KnownMistakes.resultsOf(statement, wanted.returns())
                            .map(result -> returning.replace(statement, "return " + result + ";")))
                    .toList();
        }
        // With another name and other types too, nothing says that the student meant this method.
        if (!near && !(sameParameters && returnsItsOutput)) {
            return List.of();
        }
        SourceEdit edit = nameSlip("A method with other parameters or another return type");
        String callee = sameName && sameParameters ? "$" + method.name() : method.name();
        return new AdapterMethod(method, wanted).asMethod(callee, edit.rename(sources, method.name(), callee));
    }

    private static List<SourceEdit> asWantedConstructor(TreeNode method, WantedMember wanted) {
        AdapterMethod adapter = new AdapterMethod(method, wanted);
        if (method.isConstructor()) {
            return List.of(adapter.asConstructor("A constructor with other parameters"));
        }
        if (wanted.parameters().isEmpty() || !takes(method, wanted) || !method.hasType("void")) {
            return List.of();
        }
        int rank = isNear(method.name(), method.parent().name()) ? NEAR : FAR;
        SourceEdit direct = asConstructor(method);
        return List.of(
                direct.ranked(rank),
                adapter.asConstructor(direct.slip().title()).ranked(rank));
    }

    private static boolean isNear(String written, String right) {
        String lower = written.toLowerCase(Locale.ROOT).replace("_", "");
        return SpellingFixes.looksLike(lower, right) || lower.contains(right.toLowerCase(Locale.ROOT));
    }

    private static boolean isCalled(TreeNode method) {
        return TreeNode.allIn(method.analysis(), MethodInvocationTree.class)
                .anyMatch(call -> call.isNamed(method.name()) && !call.member().isNamed(method.name()));
    }

    private static boolean takes(TreeNode method, WantedMember wanted) {
        return declared(method).getParameters().stream()
                .map(parameter -> erased(parameter.asType()))
                .toList()
                .equals(wanted.parameters());
    }

    private static ExecutableElement declared(TreeNode method) {
        return (ExecutableElement) method.element().orElseThrow();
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
