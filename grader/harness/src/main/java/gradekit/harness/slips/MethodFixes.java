package gradekit.harness.slips;

import static gradekit.harness.slips.SourceEdit.blind;
import static gradekit.harness.slips.SourceEdit.compileSlip;
import static gradekit.harness.slips.SourceEdit.logicSlip;
import static gradekit.harness.slips.SourceEdit.nameSlip;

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
import gradekit.harness.compile.Token;
import gradekit.harness.compile.TreeNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Fixes what the compiler asks of a method: a result, values before they are used, exceptions, and fitting calls. */
final class MethodFixes {
    private static final String MISSING_RETURN = "A missing return";

    private final TreeNode node;
    private final TreeNode method;
    private final TreeNode statement;
    private final List<SourceEdit> edits = new ArrayList<>();

    private MethodFixes(TreeNode node) {
        this.node = node;
        this.method = node.enclosing(MethodTree.class).orElse(node);
        this.statement = node.enclosing(StatementTree.class).orElse(node);
    }

    /** Returns the fixes for an error, given the smallest part of the program that holds it. */
    static List<SourceEdit> edits(TreeNode node, CompileError error) {
        MethodFixes fixes = new MethodFixes(node);
        fixes.collect(error);
        return fixes.edits;
    }

    /** Gives a method with no return type one, or makes it the constructor that it was meant to be. */
    static List<SourceEdit> withoutReturnType(Analysis analysis, Token name) {
        List<SourceEdit> edits = new ArrayList<>();
        boolean capitalized = Character.isUpperCase(name.text().charAt(0));
        for (TreeNode type : TreeNode.allIn(analysis, ClassTree.class).toList()) {
            if (capitalized || SpellingFixes.looksLike(name.text(), type.name())) {
                edits.add(nameSlip("A constructor with another name than its class")
                        .replace(name, type.name()));
            }
        }
        for (String type : List.of("void ", "boolean ", "int ")) {
            edits.add(compileSlip("A method without a return type").before(name, type));
        }
        return edits;
    }

    static String defaultOf(String type) {
        return switch (type) {
            case "int", "long", "short", "byte", "char", "double", "float" -> "0";
            case "boolean" -> "false";
            case TreeNode.STRING -> "\"\"";
            default -> "null";
        };
    }

    private void collect(CompileError error) {
        if (error.is("missing.ret.stmt") && !method.isStub()) {
            addReturn(method.body().orElse(method).statements());
        } else if (error.is("var.might.not.have.been")) {
            node.declaration().ifPresent(this::addFirstValue);
            // Where the field is final, the compiler notices a constructor that hides it or lacks "this.".
            if (method.isConstructor()) {
                method.descendants().forEach(part -> edits.addAll(KnownMistakes.editsAt(part)));
            }
        } else if (error.is("unreachable.stmt", "break.outside", "cont.outside")) {
            mendUnreachableStatement();
        } else if (error.is("unreported.exception")) {
            declareException(StringUtils.substringBetween(error.message(), "exception ", ";")
                    .replace("java.lang.", ""));
        } else if (error.is("except.never.thrown")) {
            SourceEdit edit = compileSlip("A catch for an exception that cannot happen");
            node.descendants(VariableTree.class)
                    .limit(1)
                    .forEach(caught -> edits.add(edit.replace(caught, "Exception " + caught.name())));
        } else if (error.is("prob.found.req", "ret.outside", "illegal.void")) {
            changeType();
        } else if (error.is("cant.apply")) {
            for (TreeNode other :
                    TreeNode.allIn(node.analysis(), MethodTree.class).toList()) {
                if (other.name().equalsIgnoreCase(other.parent().name())) {
                    edits.add(MemberNames.asConstructor(other));
                }
            }
            changeArguments(node.ancestors()
                    .filter(call -> call.is(MethodInvocationTree.class) || call.is(NewClassTree.class))
                    .findFirst()
                    .orElse(node));
        }
    }

    private void addReturn(List<TreeNode> body) {
        TreeNode last = body.get(body.size() - 1);
        SourceEdit edit = last.text().startsWith("System.") ? KnownMistakes.PRINTING : compileSlip(MISSING_RETURN);
        KnownMistakes.resultsOf(last, method.type())
                .forEach(result -> edits.add(edit.replace(last, "return " + result + ";")));
        Stream<String> variables = Stream.concat(Stream.of(last), Scopes.variablesAt(last).stream())
                .filter(other -> other.is(VariableTree.class)
                        && other.hasType(method.type())
                        && !other.parent().is(MethodTree.class))
                .map(TreeNode::name)
                .limit(3);
        choices(MISSING_RETURN, method.type(), variables)
                .forEach((value, choice) -> edits.add(choice.after(last, " return " + value + ";")));
    }

    private void addFirstValue(TreeNode variable) {
        choices("A variable used before it has a value", variable.type(), Stream.empty())
                .forEach((value, choice) ->
                        edits.add(choice.insert(variable.source(), variable.end() - 1, " = " + value)));
    }

    // To choose a value is to write logic. Java's default makes no claim to be right, and any other is a blind guess.
    private static Map<String, SourceEdit> choices(String title, String type, Stream<String> variables) {
        Map<String, SourceEdit> choices = new LinkedHashMap<>();
        Stream<String> guesses = type.equals("boolean") ? Stream.concat(variables, Stream.of("true")) : variables;
        guesses.forEach(guess -> choices.put(guess, blind(title, 0).withDetail(guess)));
        choices.put(defaultOf(type), logicSlip(title));
        return choices;
    }

    private void mendUnreachableStatement() {
        SourceEdit edit = compileSlip("A statement that can never run");
        if (statement.is(ThrowTree.class)) {
            edits.add(KnownMistakes.LEFTOVER_STUB.remove(statement));
        }
        statement.parent().statements().stream()
                .filter(other -> other.end() <= statement.start())
                .reduce((earlier, later) -> later)
                .ifPresent(previous -> {
                    edits.add((previous.is(ThrowTree.class) ? KnownMistakes.LEFTOVER_STUB : edit).remove(previous));
                    edits.add(edit.remove(previous).after(statement, " " + previous.text()));
                    previous.body()
                            .filter(body -> body.is(EmptyStatementTree.class))
                            .map(edit::remove)
                            .ifPresent(edits::add);
                });
        edits.add(edit.remove(statement));
        edits.add(edit.replace(statement, "return;"));
    }

    // The callers may have to declare it too, so the last edit does that for all methods of the class that may.
    private void declareException(String exception) {
        SourceEdit edit = compileSlip("An exception that is neither caught nor declared");
        edits.add(throwing(edit, method, exception));
        edits.add(throwing(edit, method, "Exception"));
        Stream<TreeNode> all = method.parent().children(MethodTree.class).stream()
                .filter(other -> !other.isNamed("toString", "equals", "hashCode", "compareTo"));
        edits.add(edit.atEach(all, (each, other) -> throwing(each, other, "Exception")));
    }

    private static SourceEdit throwing(SourceEdit edit, TreeNode method, String exception) {
        boolean isFirst =
                method.tree() instanceof MethodTree tree && tree.getThrows().isEmpty();
        String clause = (isFirst ? "throws " : ", ") + exception + " ";
        return method.body().map(body -> edit.before(body, clause)).orElse(edit);
    }

    private void changeType() {
        SourceEdit edit = compileSlip("A wrong type");
        boolean returns = statement.is(ReturnTree.class);
        (returns ? method : statement).writtenType().ifPresent(written -> {
            for (String type : List.of("int", "boolean", "String", "char", "double", returns ? "void" : "var")) {
                edits.add(edit.replace(written, type));
            }
            if (returns) {
                edits.add(edit.replace(statement, "return;"));
            }
        });
    }

    // At each position, an argument is dropped, moved to the end, or added.
    private void changeArguments(TreeNode call) {
        List<String> written = call.arguments().stream().map(TreeNode::text).toList();
        Stream<String> variables =
                Scopes.variablesAt(call).stream().map(TreeNode::name).limit(8);
        List<String> extras = Stream.concat(variables, Stream.of("0")).toList();
        for (int i = 0; i <= written.size(); i++) {
            if (i < written.size()) {
                List<String> others = new ArrayList<>(written);
                String taken = others.remove(i);
                callWith(call, others);
                others.add(taken);
                callWith(call, others);
            }
            for (String extra : extras) {
                List<String> more = new ArrayList<>(written);
                more.add(i, extra);
                callWith(call, more);
            }
        }
    }

    private void callWith(TreeNode call, List<String> arguments) {
        int close = call.end() - 1;
        int start = call.arguments().isEmpty() ? close : call.arguments().get(0).start();
        SourceEdit edit = blind("A call whose arguments do not fit", 0);
        edits.add(edit.replace(call.source(), start, Math.max(start, close), String.join(", ", arguments)));
    }
}
