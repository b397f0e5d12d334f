package gradekit.harness.slips;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.VariableTree;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.CompileError;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Fixes what the compiler asks of a method: a result, values before they are used, exceptions, and fitting calls. */
final class MethodFixes {
    static final String LEFTOVER_STUB = "The starter's stub is still there";

    private MethodFixes() {}

    static void suggest(TreeNode node, CompileError error, Consumer<SourceEdit> edits) {
        TreeNode method = node.enclosing(MethodTree.class).orElse(node);
        if (error.is("missing.ret.stmt") && !method.isStub()) {
            missingReturn(method, edits);
        } else if (error.is("var.might.not.have.been")) {
            node.declaration()
                    .ifPresent(variable -> choose(
                            "A variable used before it has a value",
                            variable.type(),
                            Stream.empty(),
                            (edit, value) ->
                                    edits.accept(edit.insert(variable.source(), variable.end() - 1, " = " + value))));
        } else if (error.is("unreachable.stmt", "break.outside", "cont.outside")) {
            node.enclosing(StatementTree.class).ifPresent(it -> unreachable(it, edits));
        } else if (error.is("unreported.exception")) {
            SourceEdit edit = SourceEdit.compile("An exception that is neither caught nor declared");
            edits.accept(throwing(
                    method,
                    StringUtils.substringBetween(error.message(), "exception ", ";")
                            .replace("java.lang.", ""),
                    edit));
            edits.accept(throwing(method, "Exception", edit));
            edits.accept(method.parent().members().stream()
                    .filter(it -> !it.name().matches("toString|equals|hashCode|compareTo"))
                    .reduce(edit, (all, it) -> throwing(it, "Exception", all), (a, b) -> a));
        } else if (error.is("except.never.thrown")) {
            node.descendants(VariableTree.class)
                    .findFirst()
                    .ifPresent(it -> edits.accept(SourceEdit.compile("A catch for an exception that cannot happen")
                            .replace(it, "Exception " + it.name())));
        } else if (error.is("prob.found.req", "ret.outside", "illegal.void")) {
            wrongType(node, method, edits);
        } else if (error.is("cant.apply")) {
            wrongArguments(node, edits);
        }
    }

    /** Gives a method with no return type one, or makes it the constructor that it was meant to be. */
    static List<SourceEdit> withoutReturnType(Analysis analysis, CompileError error) {
        List<Token> tokens = Token.allIn(error.source());
        Token name = tokens.get(Token.indexAt(tokens, error.position()));
        Stream<SourceEdit> asConstructor = TreeNode.allIn(analysis)
                .filter(it -> it.is(ClassTree.class))
                .filter(it -> SpellingFixes.looksLike(name.text(), it.name())
                        || Character.isUpperCase(name.text().charAt(0)))
                .map(it -> SourceEdit.name("A constructor with another name than its class")
                        .replace(error.source(), name.start(), name.end(), it.name()));
        Stream<SourceEdit> typed = Stream.of("void ", "boolean ", "int ")
                .map(type -> SourceEdit.compile("A method without a return type")
                        .insert(error.source(), name.start(), type));
        return error.is("invalid.meth.decl")
                ? Stream.concat(asConstructor, typed).toList()
                : List.of();
    }

    private static void missingReturn(TreeNode method, Consumer<SourceEdit> edits) {
        TreeNode body = method.body().orElse(method);
        TreeNode last = body.statements().get(body.statements().size() - 1);
        Stream<TreeNode> variables = Stream.concat(
                Stream.of(last).filter(it -> it.is(VariableTree.class)), Scopes.variablesAt(last).stream());
        Stream<String> names = variables
                .filter(it -> it.type().equals(method.type()) && !it.parent().is(MethodTree.class))
                .map(TreeNode::name)
                .limit(3);
        String title = "A missing return";
        NamedSlips.resultsOf(last, method.type())
                .forEach(result -> edits.accept((last.text().startsWith("System.")
                                ? SourceEdit.named(NamedSlips.PRINTING)
                                : SourceEdit.compile(title))
                        .replace(last, "return " + result + ";")));
        choose(title, method.type(), names, (edit, value) -> edits.accept(edit.after(last, " return " + value + ";")));
    }

    // To choose a value is to write logic. Java's default makes no claim to be right, and any other is a blind guess.
    private static void choose(
            String title, String type, Stream<String> variables, BiConsumer<SourceEdit, String> use) {
        Stream.concat(variables, Stream.of("true").filter(it -> type.equals("boolean")))
                .forEach(value -> use.accept(SourceEdit.blind(title, 0).about(value), value));
        use.accept(SourceEdit.named(title), defaultOf(type));
    }

    static String defaultOf(String type) {
        return switch (type) {
            case "int", "long", "short", "byte", "char", "double", "float" -> "0";
            case "boolean" -> "false";
            case "java.lang.String" -> "\"\"";
            default -> "null";
        };
    }

    private static void unreachable(TreeNode statement, Consumer<SourceEdit> edits) {
        SourceEdit edit = SourceEdit.compile("A statement that can never run");
        List<TreeNode> before = statement.parent().statements().stream()
                .filter(it -> it.end() <= statement.start())
                .toList();
        if (statement.is(ThrowTree.class)) {
            edits.accept(SourceEdit.compile(LEFTOVER_STUB).replace(statement, ""));
        }
        if (!before.isEmpty()) {
            TreeNode previous = before.get(before.size() - 1);
            edits.accept(
                    (previous.is(ThrowTree.class) ? SourceEdit.compile(LEFTOVER_STUB) : edit).replace(previous, ""));
            edits.accept(edit.replace(previous, "").after(statement, " " + previous.text()));
            previous.body()
                    .filter(it -> it.is(EmptyStatementTree.class))
                    .ifPresent(it -> edits.accept(edit.replace(it, "")));
        }
        edits.accept(edit.replace(statement, ""));
        edits.accept(edit.replace(statement, "return;"));
    }

    private static SourceEdit throwing(TreeNode method, String exception, SourceEdit edit) {
        boolean declares =
                method.tree() instanceof MethodTree tree && !tree.getThrows().isEmpty();
        return method.body()
                .filter(it -> method.is(MethodTree.class))
                .map(body -> edit.before(body, (declares ? ", " : "throws ") + exception + " "))
                .orElse(edit);
    }

    private static void wrongType(TreeNode node, TreeNode method, Consumer<SourceEdit> edits) {
        SourceEdit edit = SourceEdit.compile("A wrong type");
        TreeNode statement = node.enclosing(StatementTree.class).orElse(node);
        List<String> usual = List.of("int", "boolean", "String", "char", "double", "void");
        if (statement.is(ReturnTree.class)
                && method.tree() instanceof MethodTree tree
                && tree.getReturnType() != null) {
            usual.forEach(type -> edits.accept(edit.replace(method.child(tree.getReturnType()), type)));
            edits.accept(edit.replace(statement, "return;"));
        } else if (statement.tree() instanceof VariableTree variable
                && variable.getType() != null
                && statement.child(variable.getType()).start() >= 0) {
            Stream.concat(usual.stream(), Stream.of("var"))
                    .forEach(type -> edits.accept(edit.replace(statement.child(variable.getType()), type)));
        }
    }

    private static void wrongArguments(TreeNode node, Consumer<SourceEdit> edits) {
        TreeNode call = node.ancestors()
                .filter(it -> it.is(MethodInvocationTree.class) || it.is(NewClassTree.class))
                .findFirst()
                .orElse(node);
        List<TreeNode> arguments = call.arguments();
        TreeNode.allIn(node.analysis())
                .filter(it -> it.is(MethodTree.class)
                        && it.name().equalsIgnoreCase(it.parent().name()))
                .forEach(it -> edits.accept(MemberNames.asConstructor(it)));
        SourceEdit edit = SourceEdit.blind("A call whose arguments do not fit", 0);
        int start = arguments.isEmpty() ? call.end() - 1 : arguments.get(0).start();
        Consumer<List<String>> callWith = texts -> edits.accept(
                edit.replace(call.source(), start, Math.max(start, call.end() - 1), String.join(", ", texts)));
        List<String> texts = arguments.stream().map(TreeNode::text).toList();
        for (int i = 0; i <= texts.size(); i++) {
            List<String> fewer = new ArrayList<>(texts);
            if (i < texts.size()) {
                String moved = fewer.remove(i);
                callWith.accept(fewer);
                callWith.accept(Stream.concat(fewer.stream(), Stream.of(moved)).toList());
            }
            for (String extra : Stream.concat(
                            Scopes.variablesAt(call).stream()
                                    .map(TreeNode::name)
                                    .limit(8),
                            Stream.of("0"))
                    .toList()) {
                List<String> more = new ArrayList<>(texts);
                more.add(i, extra);
                callWith.accept(more);
            }
        }
    }
}
