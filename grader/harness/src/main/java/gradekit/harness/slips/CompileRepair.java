package gradekit.harness.slips;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import com.sun.source.tree.ImportTree;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.CompileErrors;
import gradekit.harness.compile.NewerJava;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Failure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Edits a draft until it compiles, one error at a time. The compiler cannot tell a right edit from one that only
 * compiles, so where several get equally far, each leads to a draft of its own for the checks to choose from.
 */
final class CompileRepair {
    private static final int MOST_DRAFTS = 16;
    private static final int MOST_EDITS = 80;
    private static final int MOST_TIES = 6;

    private final Judge judge;
    private final SearchGoal goal;
    private final Receiver receiver;
    private final Set<String> broken = new LinkedHashSet<>();
    private final Set<String> givenUp = new HashSet<>();
    private final Set<Slip.Change> droppedImports = new LinkedHashSet<>();
    private @Nullable TriedDraft best;
    private int draftsLeft;

    /** Runs the checks on a draft that compiles. */
    interface Receiver {
        Optional<TriedDraft> accept(Draft draft) throws IOException;
    }

    /** How far the compiler got: through parsing (1), types (2) and flow (3), and then to which error. */
    private record Progress(int stage, int errors, int position) {
        // A syntax error hides or causes those after it, so there only the first one counts.
        static final Comparator<Progress> ORDER = comparingInt(Progress::stage)
                .thenComparingInt(it -> it.stage == 0 ? it.position : 0)
                .thenComparingInt(it -> -it.errors);

        static Progress of(Analysis analysis) {
            List<CompileError> errors = analysis.errors();
            if (errors.isEmpty()) {
                return new Progress(3, 0, 0);
            }
            boolean onlyFlow = errors.stream()
                    .allMatch(it -> it.is("missing.ret", "var.", "unreachable", "unreported", "except."));
            int typed = onlyFlow ? 2 : 1;
            CompileError first = errors.get(0);
            int position = analysis.sources().indexOf(first.source()) * 1_000_000
                    + first.line().number();
            return new Progress(analysis.parsed() ? typed : 0, errors.size(), position);
        }

        boolean beats(Progress other) {
            return ORDER.compare(this, other) > 0
                    || (stage == other.stage && stage == 1 && position > other.position && errors == other.errors);
        }
    }

    CompileRepair(Judge judge, SearchGoal goal, Receiver receiver) {
        this.judge = judge;
        this.goal = goal;
        this.receiver = receiver;
    }

    void repair(Draft start) throws IOException {
        draftsLeft = MOST_DRAFTS;
        follow(start, 0);
        // A method that fails its checks anyway is cheaper to leave out than to fix.
        for (String method : List.copyOf(broken)) {
            TriedDraft before = best;
            if (before != null
                    && !before.draft().slips().isEmpty()
                    && !(before.passesAll()
                            && before.draft().slips().size() == 1
                            && before.draft().leftOut().isEmpty())) {
                before.draft().leftOut().forEach(it -> givenUp.add(it.errors().call()));
                givenUp.add(method);
                draftsLeft = MOST_DRAFTS / 4;
                follow(start, 0);
                givenUp.removeIf(it -> it.equals(method) && before.equals(best));
            }
        }
    }

    // Returns whether to stop. It holds on to no analysis, since each keeps a whole compiler in memory.
    private boolean follow(Draft draft, int edits) throws IOException {
        if (judge.analyze(draft).errors().isEmpty()) {
            Optional<TriedDraft> tried = receiver.accept(draft.alsoShowing(List.copyOf(droppedImports)));
            tried.filter(it -> best == null || it.worth() > best.worth()).ifPresent(it -> best = it);
            return --draftsLeft == 0 || tried.filter(TriedDraft::passesAll).isPresent();
        }
        if (edits == MOST_EDITS || judge.exhausted()) {
            return true;
        }
        for (Draft next : nextDrafts(draft, edits == 0)) {
            if (goal.allows(next) && follow(next, edits + 1)) {
                return true;
            }
        }
        return false;
    }

    private List<Draft> nextDrafts(Draft draft, boolean asHandedIn) throws IOException {
        Analysis analysis = judge.analyze(draft);
        CompileError error = analysis.errors().get(0);
        Failure why = CompileErrors.explain(error.source().path(), List.of(error), draft.javaLevel());
        int jdk = Runtime.version().feature();
        Optional<NewerJava> newer = analysis.errors().stream()
                .flatMap(it -> NewerJava.behind(it, draft.javaLevel()).stream())
                .max(comparingInt(NewerJava::version));
        if (newer.isPresent()) {
            // If this JDK cannot run it, no edit may pass it off as a mistake. A person decides.
            return newer.get().version() > jdk
                    ? List.of()
                    : List.of(draft.asNewerJava(newer.get().sentence(draft.javaLevel()), error, why));
        }
        if (asHandedIn && draft.javaLevel() < jdk) {
            Draft raised = draft.asNewerJava(
                    "It compiles as Java " + jdk + ", and this assignment uses Java " + draft.javaLevel() + ".",
                    error,
                    why);
            if (judge.analyze(raised).errors().isEmpty() && !BraceFixes.endsAClassEarly(error.source())) {
                return List.of(raised);
            }
        }
        Optional<TreeNode> badImport = TreeNode.at(analysis, error)
                .filter(it -> analysis.parsed())
                .flatMap(it -> it.enclosing(ImportTree.class));
        if (badImport.isPresent()) {
            // Like an import that is never used, this is free. What it was meant to import is missing next.
            SourceEdit drop = SourceEdit.compile("").replace(badImport.get(), "");
            droppedImports.addAll(draft.slipOf(drop, null).changes());
            return List.of(draft.applying(drop));
        }
        Optional<Draft> without = withoutTheMethod(draft, analysis.errors());
        Optional<String> method = without.map(
                it -> it.leftOut().get(it.leftOut().size() - 1).errors().call());
        method.ifPresent(broken::add);
        List<Draft> next = new ArrayList<>();
        if (method.filter(givenUp::contains).isEmpty()) {
            next.addAll(furthest(draft, Progress.of(analysis), edits(analysis, error), why));
        }
        without.ifPresent(next::add);
        return next;
    }

    private List<Draft> furthest(Draft draft, Progress now, List<SourceEdit> edits, Failure why) throws IOException {
        List<SourceEdit> ties = new ArrayList<>();
        Progress furthest = now;
        Set<List<Source>> seen = new HashSet<>(Set.of(draft.sources()));
        for (SourceEdit edit : edits) {
            boolean affordable = edit.slip().blind() || goal.allows(draft.with(edit.slip()));
            if (!affordable
                    || judge.exhausted()
                    || !seen.add(draft.applying(edit).sources())) {
                continue;
            }
            Progress next = Progress.of(judge.analyze(draft.applying(edit)));
            int order = ties.isEmpty() ? 1 : Progress.ORDER.compare(next, furthest);
            if (order >= 0 && next.beats(now)) {
                ties.removeIf(it -> order > 0);
                ties.add(edit);
                furthest = next;
                if (edit.rank() < 0) {
                    break;
                }
            }
        }
        // Where only one variable or value compiles, there was nothing to choose.
        if (ties.size() == 1 && ties.get(0).slip().blind()) {
            Slip guess = ties.get(0).slip();
            ties.set(
                    0,
                    ties.get(0)
                            .recordedAs(SourceEdit.compile(guess.title())
                                    .about(guess.detail())
                                    .slip()));
        }
        return ties.stream()
                .map(edit -> draft.with(edit, why))
                .sorted(comparingDouble((Draft it) -> goal.cost(it))
                        .thenComparingInt(it -> it.slips().stream()
                                .mapToInt(slip -> slip.changes().size())
                                .sum()))
                .limit(MOST_TIES)
                .toList();
    }

    private static List<SourceEdit> edits(Analysis analysis, CompileError error) {
        List<SourceEdit> edits = new ArrayList<>();
        if (Token.allIn(error.source()).isEmpty()) {
            return edits;
        }
        if (analysis.parsed()) {
            edits.addAll(error.is("cant.resolve", "doesnt.exist") ? SpellingFixes.edits(analysis, error) : List.of());
            edits.addAll(TextRules.COMPILE.forLineAt(error.source(), error.position()));
            TreeNode.at(analysis, error).ifPresent(node -> {
                Scopes.suggest(node, error, edits::add);
                MethodFixes.suggest(node, error, edits::add);
            });
            edits.addAll(error.is("missing.meth.body") ? PunctuationFixes.edits(error) : List.of());
        } else {
            List<SourceEdit> punctuation = PunctuationFixes.edits(error);
            punctuation.stream().filter(it -> it.rank() < 0).forEach(edits::add);
            edits.addAll(BraceFixes.edits(error));
            edits.addAll(MethodFixes.withoutReturnType(analysis, error));
            edits.addAll(SpellingFixes.edits(analysis, error));
            edits.addAll(TextRules.COMPILE.forLineAt(error.source(), error.position()));
            edits.addAll(punctuation);
        }
        return edits;
    }

    private static Optional<Draft> withoutTheMethod(Draft draft, List<CompileError> errors) {
        Source source = errors.get(0).source();
        List<Token> tokens = Token.allIn(source);
        return BraceFixes.methodAround(tokens, errors.get(0).position()).flatMap(braces -> {
            int open = tokens.get(braces[0]).start();
            int close = tokens.get(braces[1]).start();
            int name = tokens.subList(0, braces[0]).stream()
                            .map(Token::text)
                            .toList()
                            .lastIndexOf("(")
                    - 1;
            List<CompileError> inside = errors.stream()
                    .filter(it -> it.source().equals(source) && it.position() > open && it.position() <= close)
                    .toList();
            boolean again = draft.leftOut().stream().anyMatch(it -> it.line().equals(source.lineAt(open)));
            return name < 0 || again
                    ? Optional.empty()
                    : Optional.of(draft.leavingOut(
                            source,
                            open,
                            close,
                            CompileErrors.explain(tokens.get(name).text(), inside, draft.javaLevel())));
        });
    }
}
