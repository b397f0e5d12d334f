package gradekit.harness.slips;

import com.sun.source.tree.MethodTree;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.MethodCopies;
import gradekit.harness.compile.Source;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Compiles many edits at once, each as a copy of its method. Any other edit is compiled alone, when it is tried. */
final class EditVariants {
    private static final int MOST_CHARACTERS = 200_000;
    private static final int MOST_ROUNDS = 4;
    private static final int MOST_ALONE = 8;
    private static final String MARK = "/*copy:";

    private final Judge judge;
    private final Draft draft;
    private final List<Candidate> candidates;
    private final @Nullable MethodCopies compiled;
    private int alone;

    EditVariants(Judge judge, Draft draft, List<Candidate> candidates) throws IOException {
        this.judge = judge;
        this.draft = draft;
        this.candidates = candidates;
        Map<Integer, SourceEdit.Replacement> copies = new TreeMap<>();
        int characters = 0;
        for (int i = 0; i < candidates.size() && characters < MOST_CHARACTERS; i++) {
            if (isCopied(candidates.get(i))) {
                SourceEdit.Replacement copy = copy(i, candidates.get(i));
                copies.put(i, copy);
                characters += copy.text().length();
            }
        }
        compiled = compile(judge, draft, copies);
    }

    /** Returns the program with one of the edits, unless that does not compile. Its line numbers may be wrong. */
    Optional<Build> with(int index) throws IOException {
        Candidate candidate = candidates.get(index);
        if (isCopied(candidate) && compiled != null) {
            return compiled.with(index);
        }
        return ++alone > MOST_ALONE ? Optional.empty() : judge.build(draft.applying(candidate.edit()));
    }

    // The compiler finds wrong types first and a missing return only then, so it takes rounds to drop the bad copies.
    private static @Nullable MethodCopies compile(Judge judge, Draft draft, Map<Integer, SourceEdit.Replacement> copies)
            throws IOException {
        for (int round = 0; round < MOST_ROUNDS && !copies.isEmpty(); round++) {
            for (CompileError error : judge.analyze(withCopies(draft, copies)).errors()) {
                String text = error.source().text();
                int mark = text.lastIndexOf(MARK, error.position());
                copies.keySet().removeIf(number -> text.startsWith(MARK + number + "*/", mark));
            }
            Optional<Build> build = judge.build(withCopies(draft, copies));
            if (build.isPresent()) {
                return new MethodCopies(build.get());
            }
        }
        return null;
    }

    private static Draft withCopies(Draft draft, Map<Integer, SourceEdit.Replacement> copies) {
        return draft.applying(SourceEdit.compile("").and(List.copyOf(copies.values())));
    }

    private static boolean isCopied(Candidate candidate) {
        TreeNode member = candidate.member();
        return member.is(MethodTree.class)
                && header(member).matches("[^(]*\\([^(]*")
                && member.body().filter(candidate.edit()::isInside).isPresent();
    }

    private static SourceEdit.Replacement copy(int number, Candidate candidate) {
        TreeNode method = candidate.member();
        Source source = method.source();
        TreeNode body = method.body().orElseThrow();
        String text = MARK + number + "*/" + MethodCopies.header(header(method), method.name(), number)
                + Token.withoutComments(candidate.edit().applyTo(source, body.start(), body.end()));
        return new SourceEdit.Replacement(source, method.end(), method.end(), text);
    }

    private static String header(TreeNode method) {
        int end = method.body().orElse(method).start();
        return Token.withoutComments(method.source().text().substring(method.start(), end));
    }
}
