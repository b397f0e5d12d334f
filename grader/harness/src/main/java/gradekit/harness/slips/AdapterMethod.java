package gradekit.harness.slips;

import static java.util.stream.Collectors.joining;

import gradekit.harness.run.WantedMember;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a member with the handout's signature, which only passes its arguments on to one of the student's. No student
 * would write that, so they are shown their own declaration and told the handout's.
 */
record AdapterMethod(TreeNode type, WantedMember wanted) {
    private static final String MARK = "/*adapter*/";

    static boolean wrote(TreeNode member) {
        return member.source().text().startsWith(MARK, member.start() - MARK.length());
    }

    /** Returns the ways to call a method with the wanted parameters, directly or on a new object that takes them. */
    List<SourceEdit> toMethod(TreeNode method, String name, SourceEdit edit) {
        Stream<String> direct = arguments(method).map(it -> name + "(" + it + ")").stream();
        Stream<String> onNewObject = type.members().stream()
                .filter(it -> it.isConstructor()
                        && method.parameters().isEmpty()
                        && !wanted.parameters().isEmpty())
                .flatMap(it -> arguments(it).stream())
                .map(it -> "new " + type.name() + "(" + it + ")." + name + "()");
        return Stream.concat(direct, onNewObject)
                .map(call ->
                        adding(wanted.returns() + " " + wanted.name(), statement(call, method.type()), method, edit))
                .toList();
    }

    /** Returns a constructor that calls another constructor, or a method that was meant to be one. */
    SourceEdit toConstructor(TreeNode callee, SourceEdit edit) {
        String arguments = arguments(callee)
                .orElseGet(() -> callee.parameters().stream()
                        .map(it -> anyValue(it.type()))
                        .collect(joining(", ")));
        String call = (callee.isConstructor() ? "this" : callee.name()) + "(" + arguments + ");";
        // The student calls such a method after new, so the constructor without parameters has to stay.
        boolean hasConstructor = type.members().stream().anyMatch(TreeNode::isConstructor);
        return adding(type.name(), call, callee, edit)
                .atEndOf(type, hasConstructor ? "" : MARK + "public " + type.name() + "() { }");
    }

    private SourceEdit adding(String header, String body, TreeNode callee, SourceEdit edit) {
        String parameters = IntStream.range(0, wanted.parameters().size())
                .mapToObj(i -> wanted.parameters().get(i) + " $" + i)
                .collect(joining(", "));
        String asked =
                (header + "(" + String.join(", ", wanted.parameters()) + ")").replaceAll("\\bjava\\.\\w+\\.", "");
        String told = "The handout asks for " + asked + ". Yours was used in its place.";
        return edit.recordedAs(Slip.at(
                        callee.source().lineAt(callee.source().text().indexOf('(', callee.start())),
                        Slip.Kind.NAME,
                        edit.slip().title(),
                        told,
                        null))
                .atEndOf(type, MARK + "public " + header + "(" + parameters + ") { " + body + " }");
    }

    private String statement(String call, String resultType) {
        if (wanted.returns().equals("void")) {
            return resultType.equals("java.lang.String") ? "System.out.println(" + call + ");" : call + ";";
        }
        return wanted.returns().equals("boolean") && resultType.equals("int")
                ? "return " + call + " != 0;"
                : "return (" + wanted.returns() + ") " + call + ";";
    }

    // Every wanted parameter is passed on, in order. Any other parameter gets the field of its name.
    private Optional<String> arguments(TreeNode method) {
        List<String> arguments = new ArrayList<>();
        int used = 0;
        for (TreeNode parameter : method.parameters()) {
            Optional<String> next = used < wanted.parameters().size()
                    ? convert("$" + used, wanted.parameters().get(used), parameter.type())
                    : Optional.empty();
            used += next.isPresent() ? 1 : 0;
            arguments.add(next.orElse("this." + parameter.name()));
        }
        boolean needsFields = arguments.size() > used;
        return used == wanted.parameters().size() && !(needsFields && method.isConstructor())
                ? Optional.of(String.join(", ", arguments))
                : Optional.empty();
    }

    private static Optional<String> convert(String value, String from, String to) {
        if (from.equals(to) || (from.equals("int") && to.matches("long|double|java.lang.Integer"))) {
            return Optional.of(value);
        }
        String stream =
                "java.util.Arrays.stream(" + value + ")" + (from.matches("(int|long|double)\\[]") ? ".boxed()" : "");
        if (from.endsWith("[]") && to.matches("java.lang.\\w+\\[]")) {
            return Optional.of(stream + ".toArray(" + to + "::new)");
        }
        String collection = to.replaceFirst("<.*", "")
                .replaceFirst("\\.(List|Collection)$", ".ArrayList")
                .replaceFirst("\\.Set$", ".HashSet");
        return from.endsWith("[]") && to.startsWith("java.util.")
                ? Optional.of("new " + collection + "<>(" + stream + ".collect(java.util.stream.Collectors.toList()))")
                : Optional.empty();
    }

    // A constructor for rows and columns gets the one size twice.
    private String anyValue(String of) {
        if (wanted.parameters().equals(List.of(of))) {
            return "$0";
        }
        return of.endsWith("[]") ? "new " + of + " {}" : "(" + of + ") " + MethodFixes.defaultOf(of);
    }
}
