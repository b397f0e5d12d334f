package gradekit.harness.slips;

import static java.util.stream.Collectors.joining;

import gradekit.harness.run.Wanted;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a member with the handout's signature, which only passes its arguments on to one of the student's. */
record Adapter(TreeNode type, Wanted wanted) {

    /** Returns the ways to call a method with the wanted parameters, directly or on a new object that takes them. */
    List<String> calls(TreeNode method, String name) {
        Stream<String> direct = arguments(method).map(it -> name + "(" + it + ")").stream();
        Stream<String> onNewObject = type.members().stream()
                .filter(it -> it.isConstructor()
                        && method.parameters().isEmpty()
                        && !wanted.parameters().isEmpty())
                .flatMap(it -> arguments(it).stream())
                .map(it -> "new " + type.name() + "(" + it + ")." + name + "()");
        return Stream.concat(direct, onNewObject).toList();
    }

    String method(String call, String resultType) {
        String body = wanted.returns().equals("void")
                ? (resultType.equals("java.lang.String") ? "System.out.println(" + call + ");" : call + ";")
                : wanted.returns().equals("boolean") && resultType.equals("int")
                        ? "return " + call + " != 0;"
                        : "return " + (resultType.equals(wanted.returns()) ? "" : "(" + wanted.returns() + ") ") + call
                                + ";";
        // If the student's constructor takes what the method should, the checks need one that takes nothing.
        String constructor = type.members().stream()
                .filter(it -> it.isConstructor()
                        && call.startsWith("new ")
                        && type.members().stream()
                                .noneMatch(other -> other.isConstructor()
                                        && other.parameters().isEmpty()))
                .findFirst()
                .map(it -> "public " + type.name() + "() { this(" + zeros(it) + "); } ")
                .orElse("");
        return constructor + "public " + wanted.returns() + " " + wanted.name() + parameters() + " { " + body + " } ";
    }

    String constructor(String body) {
        return "public " + type.name() + parameters() + " { " + body + " } ";
    }

    String argumentsOrZeros(TreeNode method) {
        boolean repeats = wanted.parameters().size() == 1
                && method.parameters().stream()
                        .allMatch(it -> it.type().equals(wanted.parameters().get(0)));
        return arguments(method)
                .orElse(
                        repeats
                                ? String.join(
                                        ", ",
                                        Collections.nCopies(method.parameters().size(), "a"))
                                : zeros(method));
    }

    // Every wanted parameter is passed on, in order. Any other that the student's method has gets the field of its
    // type.
    private Optional<String> arguments(TreeNode method) {
        List<String> arguments = new ArrayList<>();
        int used = 0;
        for (TreeNode parameter : method.parameters()) {
            Optional<String> next = used < wanted.parameters().size()
                    ? convert(letter(used), wanted.parameters().get(used), parameter.type())
                    : Optional.empty();
            used += next.isPresent() ? 1 : 0;
            next.or(() -> type.members().stream()
                            .filter(it -> it.isField()
                                    && !method.isConstructor()
                                    && it.type().equals(parameter.type()))
                            .map(it -> "this." + it.name())
                            .findFirst())
                    .ifPresent(arguments::add);
        }
        boolean complete = used == wanted.parameters().size()
                && arguments.size() == method.parameters().size();
        return complete ? Optional.of(String.join(", ", arguments)) : Optional.empty();
    }

    private static Optional<String> convert(String value, String from, String to) {
        if (from.equals(to) || (from.equals("int") && to.matches("long|double|java.lang.Integer"))) {
            return Optional.of(value);
        }
        String stream =
                "java.util.Arrays.stream(" + value + ")" + (from.matches("(int|long|double)\\[]") ? ".boxed()" : "");
        if (from.endsWith("[]") && to.matches("java.lang.\\w+\\[]")) {
            return Optional.of(stream + ".toArray(" + to.replace("java.lang.", "") + "::new)");
        }
        String collection = to.replaceFirst("<.*", "")
                .replaceFirst("\\.(List|Collection)$", ".ArrayList")
                .replaceFirst("\\.Set$", ".HashSet");
        return from.endsWith("[]") && to.startsWith("java.util.")
                ? Optional.of("new " + collection + "<>(" + stream + ".collect(java.util.stream.Collectors.toList()))")
                : Optional.empty();
    }

    private static String zeros(TreeNode method) {
        return method.parameters().stream()
                .map(TreeNode::type)
                .map(it -> it.endsWith("[]")
                        ? "new " + it + " {}"
                        : "(" + it + ") " + TreeNode.startingValues(it).get(0))
                .collect(joining(", "));
    }

    private String parameters() {
        return IntStream.range(0, wanted.parameters().size())
                .mapToObj(i -> wanted.parameters().get(i) + " " + letter(i))
                .collect(joining(", ", "(", ")"));
    }

    private static String letter(int index) {
        return Character.toString('a' + index);
    }
}
