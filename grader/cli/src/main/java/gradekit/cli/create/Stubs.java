package gradekit.cli.create;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Libraries;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Makes a starter from a solution. Signatures and their Javadoc stay, and each body throws. */
final class Stubs {
    private static final Pattern WORD = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*");
    private static final String INDENT = "    ";

    private final Trees trees;
    private final Set<String> usedByTests;

    // What is not public stays only if the tests, or a signature that stays, name it.
    private final Set<String> needed;

    private Stubs(Trees trees, Set<String> usedByTests) {
        this.trees = trees;
        this.usedByTests = usedByTests;
        this.needed = new HashSet<>(usedByTests);
    }

    /** Returns the stubs by their paths below the source folder. */
    static Map<String, String> of(Project project, Libraries libraries) throws IOException {
        List<Source> sources = project.sources().stream().map(JavaFile::source).toList();
        Analysis analysis = new ExerciseCompiler(Runtime.version().feature(), List.of(), libraries)
                .analyze(ExerciseClasses.of(""), sources);
        if (!analysis.parsed()) {
            CompileError error = analysis.errors().get(0);
            throw new BadInput(project.root().resolve(error.source().path()) + ":"
                    + error.line().number() + ": error: " + error.message()
                    + "\nCorrect the solution, or set JAVA_HOME to a newer JDK if it needs one.");
        }
        Stubs stubs = new Stubs(
                analysis.trees(),
                project.tests().stream().flatMap(file -> file.words().stream()).collect(toSet()));
        Map<String, String> files = new TreeMap<>();
        int known;
        do {
            known = stubs.needed.size();
            for (int i = 0; i < sources.size(); i++) {
                files.put(
                        project.sources().get(i).path(),
                        stubs.file(analysis.units().get(i), sources.get(i).text()));
            }
        } while (stubs.needed.size() > known);
        files.values().removeIf(String::isEmpty);
        return files;
    }

    private String file(CompilationUnitTree unit, String text) {
        String types = members(new TreePath(unit), unit.getTypeDecls(), text);
        Set<String> words = wordsOf(types);
        String imports = unit.getImports().stream()
                .filter(line -> {
                    String name = ExerciseClasses.simpleName(
                            line.getQualifiedIdentifier().toString());
                    return words.contains(name) || (name.equals("*") && !line.isStatic());
                })
                .map(line -> line.toString().strip() + "\n")
                .collect(joining());
        String packageLine = unit.getPackageName() == null ? "" : "package " + unit.getPackageName() + ";\n\n";
        return types.isEmpty() ? "" : packageLine + imports + (imports.isEmpty() ? "" : "\n") + types;
    }

    private String members(TreePath parent, List<? extends Tree> members, String text) {
        return members.stream()
                .map(member -> new TreePath(parent, member))
                .filter(this::stays)
                .map(path -> javadoc(path) + member(path, text))
                .collect(joining("\n"));
    }

    private boolean stays(TreePath path) {
        Element element = trees.getElement(path);
        // What the compiler has added has no end in the text.
        if (element == null || end(path, path.getLeaf()) < 0 || element.getKind() == ElementKind.ENUM_CONSTANT) {
            return false;
        }
        Set<Modifier> modifiers = element.getModifiers();
        if (element.getKind() == ElementKind.CONSTRUCTOR) {
            return requireNonNull(element.getEnclosingElement()).getKind() != ElementKind.ENUM;
        }
        Set<String> names = element.getKind().isField() ? usedByTests : needed;
        return modifiers.contains(Modifier.PUBLIC)
                || modifiers.contains(Modifier.PROTECTED)
                || ((!modifiers.contains(Modifier.PRIVATE) || path.getLeaf() instanceof ClassTree)
                        && names.contains(element.getSimpleName().toString()));
    }

    private String member(TreePath path, String text) {
        if (path.getLeaf() instanceof ClassTree type) {
            return type(path, type, text);
        }
        return path.getLeaf() instanceof MethodTree method
                ? method(path, method, text)
                : field(path, (VariableTree) path.getLeaf());
    }

    private String type(TreePath path, ClassTree type, String text) {
        int start = start(path, type);
        String header =
                signature(text.substring(start, text.indexOf('{', Math.max(start, end(path, type.getModifiers())))));
        String constants = type.getMembers().stream()
                .map(member -> new TreePath(path, member))
                .filter(member -> trees.getElement(member) != null
                        && trees.getElement(member).getKind() == ElementKind.ENUM_CONSTANT)
                .map(constant -> javadoc(constant) + trees.getElement(constant).getSimpleName())
                .collect(joining(",\n"));
        String members = members(path, type.getMembers(), text);
        String body =
                type.getKind() == Tree.Kind.ENUM ? constants + (members.isEmpty() ? "\n" : ";\n\n") + members : members;
        return header + " {\n" + body.replaceAll("(?m)^(?=.)", INDENT) + "}\n";
    }

    private String method(TreePath path, MethodTree method, String text) {
        boolean inEnum = path.getParentPath().getLeaf().getKind() == Tree.Kind.ENUM;
        int end = method.getBody() == null ? end(path, method) - 1 : start(path, method.getBody());
        String header = signature(text.substring(start(path, method), end));
        if (method.getBody() == null && !inEnum) {
            return header + ";\n";
        }
        String name = method.getReturnType() == null
                ? "The constructor"
                : method.getName().toString();
        return header.replaceFirst("\\babstract ", "") + " {\n" + constructorCall(path, method) + INDENT
                + "// TODO: Replace the line below with your solution.\n" + INDENT
                + "throw new UnsupportedOperationException(\"" + name + " is not written yet\");\n}\n";
    }

    // A constructor that starts by calling another must still do so, but with nothing of the answer in the call.
    private String constructorCall(TreePath path, MethodTree method) {
        if (method.getBody() != null
                && !method.getBody().getStatements().isEmpty()
                && method.getBody().getStatements().get(0) instanceof ExpressionStatementTree first
                && first.getExpression() instanceof MethodInvocationTree call
                && call.getMethodSelect().toString().matches("super|this")
                && trees.getTypeMirror(TreePath.getPath(path, call.getMethodSelect())) instanceof ExecutableType called
                && !(called.getParameterTypes().isEmpty()
                        && call.getMethodSelect().toString().equals("super"))) {
            String arguments = called.getParameterTypes().stream()
                    .map(type -> type.getKind() == TypeKind.BOOLEAN || type.getKind() == TypeKind.INT
                            ? nothing(type)
                            : "(" + nameOf(type) + ") " + nothing(type))
                    .collect(joining(", "));
            return INDENT + call.getMethodSelect() + "(" + arguments + "); // TODO: Pass the right values.\n";
        }
        return "";
    }

    // A constant that is written out is part of what students are told.
    private String field(TreePath path, VariableTree field) {
        Element element = trees.getElement(path);
        Tree value = field.getInitializer() instanceof UnaryTree negative
                ? negative.getExpression()
                : field.getInitializer();
        String declaration = signature(field.getModifiers().toString() + field.getType() + " " + field.getName());
        if (!element.getModifiers().contains(Modifier.FINAL)) {
            return declaration + ";\n";
        }
        return value instanceof LiteralTree && element.getModifiers().contains(Modifier.STATIC)
                ? declaration + " = " + field.getInitializer() + ";\n"
                : declaration + " = " + nothing(element.asType()) + "; // TODO: Give it its value.\n";
    }

    private String javadoc(TreePath path) {
        String comment = trees.getDocComment(path);
        if (comment == null) {
            return "";
        }
        return comment.contains("\n")
                ? comment.stripTrailing()
                        .lines()
                        .map(line -> " *" + line + "\n")
                        .collect(joining("", "/**\n", " */\n"))
                : "/** " + comment.strip() + " */\n";
    }

    private String signature(String text) {
        String header = text.replaceAll("(?s)//[^\n]*|/\\*.*?\\*/", "")
                .strip()
                .replaceAll("(?m)^\\h+", "")
                .replaceAll("(?<=[,(])\n", "\n" + INDENT + INDENT);
        needed.addAll(wordsOf(header));
        return header;
    }

    private static String nothing(TypeMirror type) {
        if (type.getKind() == TypeKind.BOOLEAN) {
            return "false";
        }
        return type.getKind().isPrimitive() ? "0" : "null";
    }

    private static String nameOf(TypeMirror type) {
        return type.toString().replaceAll("java\\.lang\\.(?=[A-Z])", "").replace("...", "[]");
    }

    private static Set<String> wordsOf(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).collect(toSet());
    }

    private int start(TreePath path, Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), tree);
    }

    private int end(TreePath path, Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), tree);
    }
}
