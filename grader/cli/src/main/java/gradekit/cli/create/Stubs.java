package gradekit.cli.create;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Makes a starter from a solution. Signatures and their Javadoc stay, and each body throws. */
final class Stubs {
    private static final String INDENT = "    ";
    private static final int WIDEST_PARAMETERS = 70;

    private final Trees trees;
    private final Set<String> usedByTests = new HashSet<>();
    private final GivenFiles given;

    // What is not public stays only if the tests, or a signature that stays, name it.
    private final Set<String> usedBySignatures = new HashSet<>();
    private final Set<String> usedInThisFile = new HashSet<>();

    private Stubs(Project project, Analysis analysis) {
        trees = analysis.trees();
        project.tests().forEach(test -> usedByTests.addAll(test.words()));
        given = new GivenFiles(project, analysis, usedByTests);
    }

    /** Returns the starter's files by their paths below the source folder. */
    static Map<String, String> makeFrom(Project project, Libraries libraries) throws IOException {
        List<Source> sources = project.sources().stream().map(JavaFile::source).toList();
        Analysis analysis = new ExerciseCompiler(Runtime.version().feature(), List.of(), libraries)
                .analyze(ExerciseClasses.of(""), sources);
        if (!analysis.parsed()) {
            CompileError error = analysis.errors().get(0);
            throw new BadInput(project.root().resolve(error.source().path()) + ":"
                    + error.line().number() + ": error: " + error.message()
                    + "\nCorrect the solution, or set JAVA_HOME to a newer JDK if it needs one.");
        }
        Stubs stubs = new Stubs(project, analysis);
        Map<String, String> files = new TreeMap<>();
        int known;
        do {
            known = stubs.usedBySignatures.size();
            for (int i = 0; i < sources.size(); i++) {
                JavaFile file = project.sources().get(i);
                files.put(file.path(), stubs.file(file, analysis.units().get(i)));
            }
        } while (stubs.usedBySignatures.size() > known);
        files.values().removeIf(String::isEmpty);
        return files;
    }

    private String file(JavaFile file, CompilationUnitTree unit) {
        usedInThisFile.clear();
        String types = members(new TreePath(unit), unit.getTypeDecls());
        usedBySignatures.addAll(usedInThisFile);
        if (given.isInterface(file) || (!types.isEmpty() && given.isException(file))) {
            return file.source().text();
        }
        String imports = unit.getImports().stream()
                .filter(this::isUsed)
                .map(line -> line.toString().strip() + "\n")
                .collect(joining());
        String packageLine = unit.getPackageName() == null ? "" : "package " + unit.getPackageName() + ";\n";
        return types.isEmpty() ? "" : paragraphs(Stream.of(packageLine, imports, types));
    }

    private boolean isUsed(ImportTree line) {
        String name = ExerciseClasses.simpleName(line.getQualifiedIdentifier().toString());
        return usedInThisFile.contains(name) || (name.equals("*") && !line.isStatic());
    }

    private String members(TreePath parent, List<? extends Tree> members) {
        return paragraphs(members.stream()
                .map(member -> new TreePath(parent, member))
                .filter(this::stays)
                .map(path -> javadoc(path) + member(path)));
    }

    private boolean stays(TreePath path) {
        Element element = trees.getElement(path);
        if (element == null || isAddedByTheCompiler(path) || element.getKind() == ElementKind.ENUM_CONSTANT) {
            return false;
        }
        if (element.getKind() == ElementKind.CONSTRUCTOR) {
            return !isInAnEnum(path);
        }
        Set<Modifier> modifiers = element.getModifiers();
        String name = element.getSimpleName().toString();
        boolean used = usedByTests.contains(name) || (!element.getKind().isField() && usedBySignatures.contains(name));
        return modifiers.contains(Modifier.PUBLIC)
                || modifiers.contains(Modifier.PROTECTED)
                || (used && (!modifiers.contains(Modifier.PRIVATE) || path.getLeaf() instanceof ClassTree));
    }

    private String member(TreePath path) {
        if (path.getLeaf() instanceof ClassTree type) {
            return type(path, type);
        }
        return path.getLeaf() instanceof MethodTree method
                ? method(path, method)
                : field(path, (VariableTree) path.getLeaf());
    }

    private String type(TreePath path, ClassTree type) {
        usedBySignatures.add(type.getSimpleName().toString());
        String body = members(path, type.getMembers());
        if (type.getKind() == Tree.Kind.ENUM) {
            body = enumConstants(path) + (body.isEmpty() ? "\n" : ";\n\n") + body;
        }
        return header(path, type) + " {\n" + body.replaceAll("(?m)^(?=.)", INDENT) + "}\n";
    }

    private String header(TreePath path, ClassTree type) {
        String keyword = type.getKind() == Tree.Kind.ANNOTATION_TYPE
                ? "@interface"
                : type.getKind().name().toLowerCase(Locale.ROOT);
        String components = type.getKind() == Tree.Kind.RECORD ? components(path, type) : "";
        String implementsWord = type.getKind() == Tree.Kind.INTERFACE ? " extends " : " implements ";
        return modifiers(type.getModifiers()) + keyword + " " + type.getSimpleName()
                + list("<", type.getTypeParameters(), ">") + components
                + list(" extends ", Stream.ofNullable(type.getExtendsClause()).toList(), "")
                + list(implementsWord, type.getImplementsClause(), "")
                + list(" permits ", type.getPermitsClause(), "");
    }

    // The tree holds a record's components as fields, and only its constructor shows that the last may be repeated.
    private String components(TreePath path, ClassTree record) {
        List<String> components = new ArrayList<>();
        for (Tree member : record.getMembers()) {
            if (member instanceof VariableTree field
                    && !field.getModifiers().getFlags().contains(Modifier.STATIC)) {
                components.add(print(field.getType()) + " " + field.getName());
            }
        }
        String text = "(" + String.join(", ", components) + ")";
        boolean varargs = ElementFilter.constructorsIn(trees.getElement(path).getEnclosedElements()).stream()
                .anyMatch(constructor ->
                        constructor.isVarArgs() && constructor.getParameters().size() == components.size());
        return varargs ? text.replaceFirst("\\[](?= \\S+$)", "...") : text;
    }

    private String enumConstants(TreePath path) {
        List<String> constants = new ArrayList<>();
        for (Element member : trees.getElement(path).getEnclosedElements()) {
            if (member.getKind() == ElementKind.ENUM_CONSTANT) {
                constants.add(javadoc(trees.getPath(member)) + member.getSimpleName());
            }
        }
        return String.join(",\n", constants);
    }

    private String method(TreePath path, MethodTree method) {
        String name = method.getReturnType() == null
                ? "The constructor"
                : method.getName().toString();
        String modifiers = modifiers(method.getModifiers());
        if (method.getBody() == null && !isInAnEnum(path)) {
            return modifiers + signature(path, method) + ";\n";
        }
        // An enum's constants lose their bodies, so its abstract methods get one.
        return modifiers.replace("abstract ", "") + signature(path, method) + " {\n" + constructorCall(path, method)
                + INDENT + "// TODO: Replace the line below with your solution.\n"
                + INDENT + "throw new UnsupportedOperationException(\"" + name + " is not written yet\");\n}\n";
    }

    private String signature(TreePath path, MethodTree method) {
        usedInThisFile.add(method.getName().toString());
        String name = method.getReturnType() == null
                ? ((ClassTree) path.getParentPath().getLeaf()).getSimpleName().toString()
                : print(method.getReturnType()) + " " + method.getName();
        String parameters = list("", method.getParameters(), "");
        if (parameters.length() > WIDEST_PARAMETERS) {
            parameters = method.getParameters().stream()
                    .map(parameter -> "\n" + INDENT + INDENT + print(parameter))
                    .collect(joining(","));
        }
        return list("<", method.getTypeParameters(), "> ") + name + "(" + parameters + ")"
                + list(" throws ", method.getThrows(), "")
                + list(" default ", Stream.ofNullable(method.getDefaultValue()).toList(), "");
    }

    // A constructor that starts by calling another must still do so, but with nothing of the answer in the call.
    private String constructorCall(TreePath path, MethodTree method) {
        if (method.getBody() != null
                && !method.getBody().getStatements().isEmpty()
                && method.getBody().getStatements().get(0) instanceof ExpressionStatementTree first
                && first.getExpression() instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof IdentifierTree target
                && trees.getTypeMirror(TreePath.getPath(path, target)) instanceof ExecutableType called
                && (target.getName().contentEquals("this")
                        || (target.getName().contentEquals("super")
                                && !called.getParameterTypes().isEmpty()))) {
            String arguments = called.getParameterTypes().stream()
                    .map(Stubs::emptyArgument)
                    .collect(joining(", "));
            return INDENT + target + "(" + arguments + "); // TODO: Pass the right values.\n";
        }
        return "";
    }

    // A constant keeps a literal value, which is part of the task. Any other value may be part of the answer.
    private String field(TreePath path, VariableTree field) {
        Element element = trees.getElement(path);
        Tree value = field.getInitializer() instanceof UnaryTree negative
                ? negative.getExpression()
                : field.getInitializer();
        String declaration = modifiers(field.getModifiers()) + print(field.getType()) + " " + field.getName();
        if (!element.getModifiers().contains(Modifier.FINAL)) {
            return declaration + ";\n";
        }
        return value instanceof LiteralTree && element.getModifiers().contains(Modifier.STATIC)
                ? declaration + " = " + field.getInitializer() + ";\n"
                : declaration + " = " + emptyValue(element.asType()) + "; // TODO: Give it its value.\n";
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

    private String modifiers(ModifiersTree modifiers) {
        return modifiers.getAnnotations().stream()
                        .map(annotation -> print(annotation) + "\n")
                        .collect(joining())
                + modifiers.getFlags().stream().map(flag -> flag + " ").collect(joining());
    }

    private String list(String before, List<? extends Tree> parts, String after) {
        return parts.isEmpty() ? "" : parts.stream().map(this::print).collect(joining(", ", before, after));
    }

    /** Returns a part of a signature as Java, and notes the names that it needs. */
    private String print(Tree part) {
        usedInThisFile.addAll(JavaFile.wordsIn(part));
        return part.toString().replace(System.lineSeparator(), " ");
    }

    private boolean isAddedByTheCompiler(TreePath path) {
        return trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), path.getLeaf()) < 0;
    }

    private static boolean isInAnEnum(TreePath member) {
        return member.getParentPath().getLeaf().getKind() == Tree.Kind.ENUM;
    }

    private static String paragraphs(Stream<String> texts) {
        return texts.filter(not(String::isEmpty)).collect(joining("\n"));
    }

    // The cast picks the same constructor if there are several.
    private static String emptyArgument(TypeMirror type) {
        String name = type.toString().replaceAll("java\\.lang\\.(?=[A-Z])", "").replace("...", "[]");
        boolean needsCast = type.getKind() != TypeKind.BOOLEAN && type.getKind() != TypeKind.INT;
        return (needsCast ? "(" + name + ") " : "") + emptyValue(type);
    }

    private static String emptyValue(TypeMirror type) {
        if (type.getKind() == TypeKind.BOOLEAN) {
            return "false";
        }
        return type.getKind().isPrimitive() ? "0" : "null";
    }
}
