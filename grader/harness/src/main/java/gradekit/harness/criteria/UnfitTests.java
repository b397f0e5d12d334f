package gradekit.harness.criteria;

import com.sun.source.tree.MethodTree;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.TreeNode;
import java.util.List;
import java.util.Optional;
import org.apache.commons.text.StringEscapeUtils;

/** Makes each test fail that does not compile with the solution, so that the student's other tests still count. */
final class UnfitTests {
    private UnfitTests() {}

    /** Returns the sources with a new body for each such method. No line moves. */
    static List<Source> leftOutOf(Analysis tests) {
        return TreeNode.filesIn(tests).map(UnfitTests::leftOutOf).toList();
    }

    private static Source leftOutOf(TreeNode file) {
        String written = file.source().text();
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (TreeNode body : file.descendants()
                .filter(UnfitTests::mayBeLeftOut)
                .flatMap(method -> method.body().stream())
                .toList()) {
            Optional<CompileError> error =
                    file.analysis().errors().stream().filter(body::holds).findFirst();
            if (error.isPresent()) {
                text.append(written, done, body.start()).append(failingBody(body, error.get()));
                done = body.end();
            }
        }
        return new Source(file.source().path(), text + written.substring(done));
    }

    // Every test would fail with a constructor or a method that sets them up, so those are left to a person.
    private static boolean mayBeLeftOut(TreeNode node) {
        return node.tree() instanceof MethodTree method
                && node.member().is(method)
                && !node.isConstructor()
                && method.getModifiers().getAnnotations().stream()
                        .map(annotation -> node.child(annotation).left().name())
                        .noneMatch(name -> name.startsWith("Before") || name.startsWith("After"));
    }

    // The compiler's words are safe to repeat only for a syntax error, since others could name parts of the solution.
    private static String failingBody(TreeNode body, CompileError error) {
        String why = body.analysis().parsed()
                ? "it does not compile with a program that has only what the handout names"
                : "it does not compile: " + error.message();
        String text = error.source().text();
        return "{" + text.substring(body.start(), error.position()).replaceAll("[^\n]", "")
                + "throw new AssertionError(\"" + StringEscapeUtils.escapeJava(why) + "\");"
                + text.substring(error.position(), body.end()).replaceAll("[^\n]", "") + "}";
    }
}
