package gradekit.cli.create;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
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
import javax.lang.model.element.Modifier;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/**
 * One of a project's sources, with what it takes to tell its part in the assignment.
 *
 * @param words every name that it uses, as often as it does
 * @param texts its string literals
 */
record JavaFile(Source source, String packageName, List<ClassTree> types, List<String> words, Set<String> texts) {
    private static final Pattern TEST_FOLDER = Pattern.compile("(?i)(.*/)?(tests?|src[_-]?tests?|tst)/.*");
    private static final Set<String> WORDS_OF_TESTS = Set.of("junit", "hamcrest", "setIn");
    private static final Pattern GIVEN = Pattern.compile("(?i)(do not|don't) (modify|change|edit)");

    private static final Pattern TEST_ANNOTATION =
            Pattern.compile("(.*\\.)?(\\w*Test|TestFactory|TestTemplate|Theory)");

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

    List<String> typeNames() {
        return types.stream().map(type -> type.getSimpleName().toString()).toList();
    }

    /** Whether it is a test or a test's helper. A folder in the name of its package does not count. */
    boolean isForTests() {
        String folder = Strings.CS.removeEnd(source.path(), path());
        return !folder.contains("src/main/")
                && (TEST_FOLDER.matcher(folder).matches() || !Collections.disjoint(words, WORDS_OF_TESTS));
    }

    /** Whether it is an interface whose own comment says that students get it as it is. */
    boolean isGivenInterface() {
        return !types.isEmpty()
                && types.stream().allMatch(type -> type.getKind() == Tree.Kind.INTERFACE)
                && GIVEN.matcher(source.text()).find();
    }

    static boolean isAbstract(ClassTree type) {
        return type.getKind() == Tree.Kind.INTERFACE
                || type.getModifiers().getFlags().contains(Modifier.ABSTRACT);
    }

    /** Counts the test methods that a class declares, with those of its nested classes. */
    static int testsIn(ClassTree type) {
        int tests = 0;
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree nested) {
                tests += testsIn(nested);
            } else if (member instanceof MethodTree method) {
                boolean byName = String.valueOf(type.getExtendsClause()).matches("(.*\\.)?TestCase")
                        && method.getName().toString().startsWith("test");
                boolean marked = method.getModifiers().getAnnotations().stream()
                        .map(AnnotationTree::getAnnotationType)
                        .anyMatch(
                                name -> TEST_ANNOTATION.matcher(name.toString()).matches());
                boolean off =
                        method.getModifiers().getAnnotations().toString().matches("(?s).*@(Disabled|Ignore)\\b.*");
                tests += (byName || marked) && !off ? 1 : 0;
            }
        }
        return tests;
    }

    private static JavaFile of(Source source, CompilationUnitTree unit) {
        List<ClassTree> types = unit.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(ClassTree.class::cast)
                .toList();
        JavaFile file = new JavaFile(
                source, Objects.toString(unit.getPackageName(), ""), types, new ArrayList<>(), new HashSet<>());
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree instanceof IdentifierTree name) {
                    file.words.add(name.getName().toString());
                } else if (tree instanceof MemberSelectTree member) {
                    file.words.add(member.getIdentifier().toString());
                } else if (tree instanceof MemberReferenceTree member) {
                    file.words.add(member.getName().toString());
                } else if (tree instanceof LiteralTree literal && literal.getValue() instanceof String text) {
                    file.texts.add(text);
                }
                return super.scan(tree, null);
            }
        }.scan(unit, null);
        return file;
    }
}
