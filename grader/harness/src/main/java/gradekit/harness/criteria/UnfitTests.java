package gradekit.harness.criteria;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Makes each test fail that does not compile with the solution, so that the student's other tests still count. */
final class UnfitTests {
    private UnfitTests() {}

    /** Returns the sources with a new body for each such method. No line moves. */
    static List<Source> leftOutOf(Analysis tests) {
        List<Source> sources = new ArrayList<>();
        for (int i = 0; i < tests.sources().size(); i++) {
            Source source = tests.sources().get(i);
            StringBuilder text = new StringBuilder(source.text());
            CompilationUnitTree unit = tests.units().get(i);
            SourcePositions positions = tests.trees().getSourcePositions();
            for (MethodTree method : lastFirst(unit)) {
                int start = (int) positions.getStartPosition(unit, method.getBody());
                int end = (int) positions.getEndPosition(unit, method.getBody());
                tests.errors().stream()
                        .filter(error ->
                                error.source().equals(source) && error.position() >= start && error.position() < end)
                        .findFirst()
                        .ifPresent(error -> text.replace(start, end, failing(error, start, end, tests.parsed())));
            }
            sources.add(new Source(source.path(), text.toString()));
        }
        return sources;
    }

    // The compiler's words are safe to repeat only for a syntax error, since others could name parts of the solution.
    private static String failing(CompileError error, int start, int end, boolean parsed) {
        String why = parsed
                ? "it does not compile with a program that has only what the handout names"
                : "it does not compile: " + error.message();
        String text = error.source().text();
        return "{" + text.substring(start, error.position()).replaceAll("[^\n]", "") + "throw new AssertionError(\""
                + StringEscapeUtils.escapeJava(why) + "\");"
                + text.substring(error.position(), end).replaceAll("[^\n]", "") + "}";
    }

    // Every test would fail with a constructor or a method that sets them up, so those are left to a person.
    private static List<MethodTree> lastFirst(CompilationUnitTree unit) {
        List<MethodTree> methods = new ArrayList<>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitMethod(MethodTree method, @Nullable Void unused) {
                if (method.getBody() != null
                        && method.getReturnType() != null
                        && !method.getModifiers().toString().matches("(?s).*@[\\w.]*(Before|After).*")) {
                    methods.add(0, method);
                }
                return null;
            }
        }.scan(unit, null);
        return methods;
    }
}
