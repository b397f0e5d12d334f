package gradekit.cli.create;

import static java.util.function.Predicate.not;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * One of a project's sources, with what it takes to tell its part in the assignment.
 *
 * @param words every name that it uses, as often as it does
 * @param texts its string literals
 * @param created the classes of which it makes objects
 */
record JavaFile(
        Source source,
        String packageName,
        List<ClassTree> types,
        List<String> words,
        Set<String> texts,
        Set<String> created) {
    private static final Pattern TEST_FOLDER = Pattern.compile("(?i)(.*/)?(tests?|src[_-]?tests?|tst)/.*");
    private static final Set<String> WORDS_OF_TESTS = Set.of("junit", "hamcrest", "setIn");
    private static final Set<String> TEST_ANNOTATIONS = Set.of("TestFactory", "TestTemplate", "Theory");

    static List<JavaFile> parse(List<Source> sources) throws IOException {
        Analysis analysis =
                new ExerciseCompiler(Runtime.version().feature(), List.of()).analyze(ExerciseClasses.of(""), sources);
        return IntStream.range(0, sources.size())
                .mapToObj(i -> of(sources.get(i), analysis.units().get(i)))
                .toList();
    }

    /** Returns where it belongs below a source folder. */
    String path() {
        return (packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/") + source.fileName();
    }

    String qualifiedName(ClassTree type) {
        return (packageName.isEmpty() ? "" : packageName + ".") + type.getSimpleName();
    }

    List<String> typeNames() {
        return types.stream().map(type -> type.getSimpleName().toString()).toList();
    }

    boolean usesAny(Set<String> names) {
        return !Collections.disjoint(names, words);
    }

    /** Returns the path of its source folder, which does not include the folders of its package. */
    String sourceFolder() {
        return Strings.CS.removeEnd(source.path(), path());
    }

    /** Whether it is a test or a test's helper. */
    boolean isForTests() {
        return !sourceFolder().contains("src/main/")
                && (TEST_FOLDER.matcher(sourceFolder()).matches() || usesAny(WORDS_OF_TESTS));
    }

    /** Counts the test methods that a class declares, with those of its nested classes. */
    static int testsIn(ClassTree type) {
        int tests = 0;
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree nested) {
                tests += testsIn(nested);
            } else if (member instanceof MethodTree method && isTest(method, type)) {
                tests++;
            }
        }
        return tests;
    }

    static List<String> parentsOf(ClassTree type) {
        return Stream.concat(Stream.ofNullable(type.getExtendsClause()), type.getImplementsClause().stream())
                .map(JavaFile::simpleName)
                .toList();
    }

    /** Returns every name that some code uses, as often as it does. */
    static List<String> wordsIn(Tree code) {
        return nodesOf(code).stream()
                .map(JavaFile::wordOf)
                .filter(not(String::isEmpty))
                .toList();
    }

    private static boolean isTest(MethodTree method, ClassTree type) {
        List<String> annotations = method.getModifiers().getAnnotations().stream()
                .map(annotation -> simpleName(annotation.getAnnotationType()))
                .toList();
        boolean marked =
                annotations.stream().anyMatch(name -> name.endsWith("Test") || TEST_ANNOTATIONS.contains(name));
        boolean junit3 = parentsOf(type).contains("TestCase")
                && method.getName().toString().startsWith("test");
        return (marked || junit3) && !annotations.contains("Disabled") && !annotations.contains("Ignore");
    }

    private static JavaFile of(Source source, CompilationUnitTree unit) {
        List<ClassTree> types = new ArrayList<>();
        Set<String> texts = new HashSet<>();
        Set<String> created = new HashSet<>();
        for (Tree node : nodesOf(unit)) {
            if (node instanceof ClassTree type && unit.getTypeDecls().contains(type)) {
                types.add(type);
            } else if (node instanceof LiteralTree literal && literal.getValue() instanceof String text) {
                texts.add(text);
            } else if (node instanceof NewClassTree creation) {
                created.add(simpleName(creation.getIdentifier()));
            }
        }
        return new JavaFile(source, Objects.toString(unit.getPackageName(), ""), types, wordsIn(unit), texts, created);
    }

    private static String simpleName(Tree type) {
        return wordOf(type instanceof ParameterizedTypeTree generic ? generic.getType() : type);
    }

    private static String wordOf(Tree node) {
        if (node instanceof MemberSelectTree member) {
            return member.getIdentifier().toString();
        }
        if (node instanceof MemberReferenceTree member) {
            return member.getName().toString();
        }
        return node instanceof IdentifierTree name ? name.getName().toString() : "";
    }

    private static List<Tree> nodesOf(Tree root) {
        List<Tree> nodes = new ArrayList<>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree != null) {
                    nodes.add(tree);
                }
                return super.scan(tree, null);
            }
        }.scan(root, null);
        return nodes;
    }
}
