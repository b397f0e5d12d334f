package gradekit.harness.slips;

import com.sun.source.tree.Tree;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.MethodCopies;
import gradekit.harness.compile.TreeNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Compiles many edits at once, each as a copy of its method. Any other edit is compiled alone, when it is tried. */
final class EditVariants {
    private static final int MOST_CHARACTERS = 200_000;
    private static final int ROUNDS_FOR_TYPES = 4;
    private static final int MOST_ALONE = 8;
    private static final String MARK = "/*copy:";

    private final Judge judge;
    private final Draft draft;
    private final List<Candidate> candidates;
    private final Map<Integer, SourceEdit.Replacement> copies = new TreeMap<>();
    private @Nullable MethodCopies compiled;
    private int compiledAlone;

    EditVariants(Judge judge, Draft draft, List<Candidate> candidates) throws IOException {
        this.judge = judge;
        this.draft = draft;
        this.candidates = candidates;
        int characters = 0;
        for (int i = 0; i < candidates.size() && characters < MOST_CHARACTERS; i++) {
            if (canBeCopied(candidates.get(i))) {
                SourceEdit.Replacement copy = copy(i, candidates.get(i));
                copies.put(i, copy);
                characters += copy.text().length();
            }
        }
        // A build leaves out a class that does not compile, if the exercise has others. That is a failure here too.
        Set<String> classes =
                judge.build(draft).map(build -> build.classes().keySet()).orElse(Set.of());
        // It takes rounds to drop the bad copies. The compiler finds wrong types first, and then errors such as a
        // missing return in one class at a time.
        int rounds = ROUNDS_FOR_TYPES + classes.size();
        for (int round = 0; round < rounds && compiled == null && !copies.isEmpty(); round++) {
            compiled = judge.build(withCopies())
                    .filter(build -> build.classes().keySet().containsAll(classes))
                    .map(MethodCopies::new)
                    .orElse(null);
            if (compiled == null) {
                judge.analyze(withCopies()).errors().forEach(this::dropCopyWith);
            }
        }
    }

    /** Returns the program with one of the edits, unless that does not compile. Its line numbers may be wrong. */
    Optional<Build> build(int index) throws IOException {
        Candidate candidate = candidates.get(index);
        if (canBeCopied(candidate) && compiled != null) {
            return compiled.with(index);
        }
        return ++compiledAlone > MOST_ALONE ? Optional.empty() : judge.build(draft.applying(candidate.edit()));
    }

    private void dropCopyWith(CompileError error) {
        String text = error.source().text();
        int mark = text.lastIndexOf(MARK, error.position());
        copies.keySet().removeIf(number -> text.startsWith(MARK + number + "*/", mark));
    }

    private Draft withCopies() {
        return draft.applying(SourceEdit.compileSlip("").and(List.copyOf(copies.values())));
    }

    // A record's constructor with more parameters would have to call another.
    private static boolean canBeCopied(Candidate candidate) {
        TreeNode member = candidate.member();
        return member.body().filter(candidate.edit()::isInside).isPresent()
                && !(member.isConstructor() && member.parent().tree().getKind() == Tree.Kind.RECORD);
    }

    private static SourceEdit.Replacement copy(int number, Candidate candidate) {
        TreeNode method = candidate.member();
        TreeNode body = method.body().orElseThrow();
        String text = MARK + number + "*/" + MethodCopies.header(method, number)
                + candidate.edit().applyTo(method.source(), body.start(), body.end());
        return new SourceEdit.Replacement(method.source(), method.end(), method.end(), text);
    }
}
