package gradekit.harness.slips;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import com.sun.source.tree.ImportTree;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.CompileErrors;
import gradekit.harness.compile.NewerJava;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.Token;
import gradekit.harness.compile.TreeNode;
import gradekit.harness.outcome.Failure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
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
    private final Checks checks;
    private final Set<String> brokenMethods = new LinkedHashSet<>();
    // The methods that are left out without an attempt to fix them.
    private final Set<String> givenUp = new HashSet<>();
    private final Set<Slip.Change> droppedImports = new LinkedHashSet<>();
    private @Nullable TriedDraft best;
    private int draftsLeft = MOST_DRAFTS;

    /** Runs the checks on a draft that compiles. */
    interface Checks {
        Optional<TriedDraft> run(Draft draft) throws IOException;
    }

    /** What the compiler checks, in its order. It goes on to the next only if it has found no error. */
    private enum Stage {
        SYNTAX,
        TYPES,
        FLOW,
        DONE
    }

    /** How far the compiler got. The position is that of the first error, and grows with its file and its line. */
    private record Progress(Stage stage, int errors, int position) {
        // A syntax error hides or causes those after it, so there only the first one counts.
        static final Comparator<Progress> ORDER = comparing(Progress::stage)
                .thenComparingInt(progress -> progress.stage == Stage.SYNTAX ? progress.position : 0)
                .thenComparingInt(progress -> -progress.errors);

        static Progress of(Analysis analysis) {
            List<CompileError> errors = analysis.errors();
            if (errors.isEmpty()) {
                return new Progress(Stage.DONE, 0, 0);
            }
            boolean onlyFlow = errors.stream()
                    .allMatch(error -> error.is("missing.ret", "var.", "unreachable", "unreported", "except."));
            Stage afterParsing = onlyFlow ? Stage.FLOW : Stage.TYPES;
            CompileError first = errors.get(0);
            int position = analysis.sources().indexOf(first.source()) * 1_000_000
                    + first.line().number();
            return new Progress(analysis.parsed() ? afterParsing : Stage.SYNTAX, errors.size(), position);
        }

        boolean beats(Progress other) {
            boolean onlyTypes = stage == Stage.TYPES && other.stage == Stage.TYPES;
            return ORDER.compare(this, other) > 0 || (onlyTypes && errors == other.errors && position > other.position);
        }
    }

    CompileRepair(Judge judge, SearchGoal goal, Checks checks) {
        this.judge = judge;
        this.goal = goal;
        this.checks = checks;
    }

    void repair(Draft start) throws IOException {
        follow(start, 0);
        // A method that fails its checks anyway is cheaper to leave out than to fix.
        for (String method : List.copyOf(brokenMethods)) {
            TriedDraft before = best;
            if (before != null && mayGainByLeavingOut(before)) {
                before.draft().leftOut().forEach(leftOut -> givenUp.add(leftOut.methodName()));
                givenUp.add(method);
                draftsLeft = MOST_DRAFTS / 4;
                follow(start, 0);
                if (before.equals(best)) {
                    givenUp.remove(method);
                }
            }
        }
    }

    private static boolean mayGainByLeavingOut(TriedDraft tried) {
        int slips = tried.draft().slips().size();
        return slips > 1
                || (slips == 1 && !(tried.passesAll() && tried.draft().leftOut().isEmpty()));
    }

    // Returns whether to stop. It holds on to no analysis, since each keeps a whole compiler in memory.
    private boolean follow(Draft draft, int edits) throws IOException {
        if (judge.analyze(draft).errors().isEmpty()) {
            Optional<TriedDraft> tried = checks.run(draft.alsoShowing(List.copyOf(droppedImports)));
            if (tried.isPresent() && tried.get().beats(best)) {
                best = tried.get();
            }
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
                .flatMap(each -> NewerJava.behind(each, draft.javaLevel()).stream())
                .max(comparingInt(NewerJava::version));
        if (newer.isPresent()) {
            // If this JDK cannot run it, no edit may pass it off as a mistake. A person decides.
            Draft raised = draft.asNewerJava(newer.get().sentence(draft.javaLevel()), error, why);
            return newer.get().version() > jdk ? List.of() : List.of(raised);
        }
        if (asHandedIn && draft.javaLevel() < jdk) {
            String sentence =
                    "It compiles as Java " + jdk + ", and this assignment uses Java " + draft.javaLevel() + ".";
            Draft raised = draft.asNewerJava(sentence, error, why);
            if (judge.analyze(raised).errors().isEmpty() && !BraceFixes.endsAClassEarly(error.source())) {
                return List.of(raised);
            }
        }
        Optional<TreeNode> badImport = TreeNode.at(analysis, error).flatMap(node -> node.enclosing(ImportTree.class));
        if (analysis.parsed() && badImport.isPresent()) {
            // Like an import that is never used, this is free. The next error is about what it was meant to import.
            SourceEdit drop = SourceEdit.compileSlip("").remove(badImport.get());
            droppedImports.addAll(draft.linesChangedBy(drop));
            return List.of(draft.applying(drop));
        }
        return fixedOrLeftOut(draft, analysis, why);
    }

    private List<Draft> fixedOrLeftOut(Draft draft, Analysis analysis, Failure why) throws IOException {
        Token open = BraceFixes.methodAround(analysis.errors().get(0)).orElse(null);
        if (open == null || draft.leftOut().stream().map(Draft.LeftOut::line).anyMatch(open.line()::equals)) {
            return fixed(draft, analysis, why);
        }
        String method = open.backwards()
                .filter(token -> token.next().is("("))
                .findFirst()
                .orElse(open)
                .text();
        brokenMethods.add(method);
        List<Draft> next = new ArrayList<>(givenUp.contains(method) ? List.of() : fixed(draft, analysis, why));
        int close = open.closingBrace().start();
        List<CompileError> inside = analysis.errors().stream()
                .filter(error -> error.source().equals(open.source()))
                .filter(error -> error.position() > open.start() && error.position() <= close)
                .toList();
        next.add(draft.leavingOut(open, CompileErrors.explain(method, inside, draft.javaLevel())));
        return next;
    }

    // The cheapest and then the smallest edits come first.
    private List<Draft> fixed(Draft draft, Analysis analysis, Failure why) throws IOException {
        List<SourceEdit> ties = furthestEdits(draft, analysis);
        // Where only one variable or value compiles, there was nothing to choose, so the edit is no logic.
        if (ties.size() == 1 && ties.get(0).slip().blind()) {
            Slip guess = ties.get(0).slip();
            ties = List.of(SourceEdit.compileSlip(guess.title())
                    .withDetail(guess.detail())
                    .withAll(ties));
        }
        return ties.stream()
                .map(edit -> draft.with(edit, why))
                .sorted(Comparator.<Draft>comparingDouble(goal::cost).thenComparingInt(CompileRepair::changedLines))
                .limit(MOST_TIES)
                .toList();
    }

    private static int changedLines(Draft draft) {
        return draft.slips().stream().mapToInt(slip -> slip.changes().size()).sum();
    }

    private List<SourceEdit> furthestEdits(Draft draft, Analysis analysis) throws IOException {
        Progress now = Progress.of(analysis);
        TreeMap<Progress, List<SourceEdit>> helpful = new TreeMap<>(Progress.ORDER);
        Set<List<Source>> seen = new HashSet<>(Set.of(draft.sources()));
        for (SourceEdit edit : editsFor(analysis, analysis.errors().get(0))) {
            Draft edited = draft.applying(edit);
            boolean affordable = edit.slip().blind() || goal.allows(draft.recording(edit.slip()));
            if (affordable && !judge.exhausted() && seen.add(edited.sources())) {
                Progress next = Progress.of(judge.analyze(edited));
                if (next.beats(now)) {
                    helpful.computeIfAbsent(next, unused -> new ArrayList<>()).add(edit);
                    if (edit.rank() == SourceEdit.SURE && helpful.higherKey(next) == null) {
                        break;
                    }
                }
            }
        }
        return helpful.isEmpty() ? List.of() : helpful.lastEntry().getValue();
    }

    private static List<SourceEdit> editsFor(Analysis analysis, CompileError error) {
        List<SourceEdit> edits = new ArrayList<>();
        if (Token.allIn(error.source()).isEmpty()) {
            return edits;
        }
        if (analysis.parsed()) {
            edits.addAll(error.is("cant.resolve", "doesnt.exist") ? SpellingFixes.edits(analysis, error) : List.of());
            edits.addAll(LineRewrites.edits(error));
            TreeNode.at(analysis, error).ifPresent(node -> {
                edits.addAll(Scopes.edits(node, error));
                edits.addAll(MethodFixes.edits(node, error));
                edits.addAll(InheritanceFixes.edits(node, error));
            });
            edits.addAll(error.is("missing.meth.body") ? PunctuationFixes.edits(error) : List.of());
        } else {
            List<SourceEdit> punctuation = PunctuationFixes.edits(error);
            punctuation.stream().filter(edit -> edit.rank() == SourceEdit.SURE).forEach(edits::add);
            edits.addAll(BraceFixes.edits(error));
            if (error.is("invalid.meth.decl")) {
                edits.addAll(MethodFixes.withoutReturnType(analysis, Token.at(error)));
            }
            edits.addAll(SpellingFixes.edits(analysis, error));
            edits.addAll(LineRewrites.edits(error));
            edits.addAll(punctuation);
        }
        return edits;
    }
}
