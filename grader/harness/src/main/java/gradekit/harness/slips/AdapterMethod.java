package gradekit.harness.slips;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.MethodTree;
import gradekit.harness.compile.TreeNode;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.run.WantedMember;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Writes a member with the handout's signature, which only passes its arguments on to one of the student's. No student
 * would write that, so they are shown their own declaration and told the handout's.
 *
 * @param callee the student's method or constructor
 */
record AdapterMethod(TreeNode callee, WantedMember wanted) {
    private static final String MARK = "/*adapter*/";

    static boolean wrote(TreeNode member) {
        return member.source().text().startsWith(MARK, member.start() - MARK.length());
    }

    /** Returns the ways to call the method with the wanted parameters: directly, or on a new object that takes them. */
    List<SourceEdit> asMethod(String calleeName, SourceEdit edit) {
        Stream<String> calls = argumentsFor(callee).map(arguments -> calleeName + "(" + arguments + ")").stream();
        if (callee.parameters().isEmpty() && !wanted.parameters().isEmpty()) {
            calls = constructors()
                    .flatMap(constructor -> argumentsFor(constructor).stream())
                    .map(arguments -> "new " + className() + "(" + arguments + ")." + calleeName + "()");
        }
        return calls.map(call -> adding(wanted.returns() + " " + wanted.name(), statement(call), edit))
                .toList();
    }

    /** Returns a constructor that calls another constructor, or a method that was meant to be one. */
    SourceEdit asConstructor(String title) {
        String arguments = argumentsFor(callee)
                .orElseGet(() ->
                        callee.parameters().stream().map(this::anyValueFor).collect(joining(", ")));
        String call = (callee.isConstructor() ? "this" : callee.name()) + "(" + arguments + ");";
        SourceEdit edit = adding(className(), call, SourceEdit.nameSlip(title));
        // The student calls such a method after new, so the constructor without parameters has to stay.
        return constructors().findAny().isPresent()
                ? edit
                : edit.atEndOf(callee.parent(), MARK + "public " + className() + "() { }");
    }

    private String className() {
        return callee.parent().name();
    }

    private Stream<TreeNode> constructors() {
        return callee.parent().children(MethodTree.class).stream().filter(TreeNode::isConstructor);
    }

    private SourceEdit adding(String header, String body, SourceEdit edit) {
        List<String> types = wanted.parameters();
        String parameters = IntStream.range(0, types.size())
                .mapToObj(i -> types.get(i) + " $" + i)
                .collect(joining(", "));
        String asked = (header + "(" + String.join(", ", types) + ")").replaceAll("\\bjava\\.\\w+\\.", "");
        String advice = "The handout asks for " + asked + ". Yours was used in its place.";
        SourceLine line = callee.source().lineAt(callee.source().text().indexOf('(', callee.start()));
        return edit.recordedAs(Slip.at(line, Slip.Kind.NAME, edit.slip().title(), advice, null))
                .atEndOf(callee.parent(), MARK + "public " + header + "(" + parameters + ") { " + body + " }");
    }

    private String statement(String call) {
        if (wanted.returns().equals("void")) {
            return callee.hasType(TreeNode.STRING) ? "System.out.println(" + call + ");" : call + ";";
        }
        return wanted.returns().equals("boolean") && callee.hasType("int")
                ? "return " + call + " != 0;"
                : "return (" + wanted.returns() + ") " + call + ";";
    }

    // Every wanted parameter is passed on, in order. Any other parameter gets the field of its name.
    private Optional<String> argumentsFor(TreeNode method) {
        List<String> types = wanted.parameters();
        List<String> arguments = new ArrayList<>();
        int passed = 0;
        for (TreeNode parameter : method.parameters()) {
            Optional<String> next = passed < types.size()
                    ? convert("$" + passed, types.get(passed), parameter.type())
                    : Optional.empty();
            passed += next.isPresent() ? 1 : 0;
            arguments.add(next.orElse("this." + parameter.name()));
        }
        boolean needsFieldsTooEarly = arguments.size() > passed && method.isConstructor();
        return passed < types.size() || needsFieldsTooEarly
                ? Optional.empty()
                : Optional.of(String.join(", ", arguments));
    }

    private static Optional<String> convert(String value, String from, String to) {
        if (from.equals(to)
                || (from.equals("int")
                        && Set.of("long", "double", "java.lang.Integer").contains(to))) {
            return Optional.of(value);
        }
        String boxed = Set.of("int[]", "long[]", "double[]").contains(from) ? ".boxed()" : "";
        String stream = "java.util.Arrays.stream(" + value + ")" + boxed;
        if (from.endsWith("[]") && to.matches("java.lang.\\w+\\[]")) {
            return Optional.of(stream + ".toArray(" + to + "::new)");
        }
        String collection = StringUtils.substringBefore(to, '<')
                .replaceFirst("\\.(List|Collection)$", ".ArrayList")
                .replaceFirst("\\.Set$", ".HashSet");
        return from.endsWith("[]") && to.startsWith("java.util.")
                ? Optional.of("new " + collection + "<>(" + stream + ".collect(java.util.stream.Collectors.toList()))")
                : Optional.empty();
    }

    // A constructor for rows and columns gets the one size twice.
    private String anyValueFor(TreeNode parameter) {
        String type = parameter.type();
        if (wanted.parameters().equals(List.of(type))) {
            return "$0";
        }
        return type.endsWith("[]") ? "new " + type + " {}" : "(" + type + ") " + MethodFixes.defaultOf(type);
    }
}
