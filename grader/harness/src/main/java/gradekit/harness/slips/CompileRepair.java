package gradekit.harness.slips;

import static java.util.Comparator.comparingInt;

import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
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
    private static final String[] FLOW_ERRORS = {"missing.ret", "var.", "unreachable", "unreported", "except."};

    private final Judge judge;
    private final Goal goal;
    private final Receiver receiver;
    private final Set<String> broken = new LinkedHashSet<>();
    private final Set<String> givenUp = new HashSet<>();
    private @Nullable Tried best;
    private int draftsLeft;

    /** Runs the checks on a draft that compiles. */
    interface Receiver {
        Optional<Tried> accept(Draft draft) throws IOException;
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
            int stage = !analysis.parsed() ? 0 : errors.stream().allMatch(it -> it.is(FLOW_ERRORS)) ? 2 : 1;
            CompileError first = errors.get(0);
            return new Progress(
                    stage,
                    errors.size(),
                    analysis.sources().indexOf(first.source()) * 1_000_000
                            + first.line().number());
        }

        boolean beats(Progress other) {
            return ORDER.compare(this, other) > 0
                    || (stage == other.stage && stage == 1 && position > other.position && errors == other.errors);
        }
    }

    private record Step(Draft draft, Analysis analysis, Progress progress) {}

    CompileRepair(Judge judge, Goal goal, Receiver receiver) {
        this.judge = judge;
        this.goal = goal;
        this.receiver = receiver;
    }

    void repair(Draft draft) throws IOException {
        Step start = step(draft);
        draftsLeft = MOST_DRAFTS;
        follow(start, 0);
        // A method that fails its checks anyway is cheaper to leave out than to fix.
        for (String method : List.copyOf(broken)) {
            Tried before = best;
            if (before != null && !before.passesAll() && !before.draft().slips().isEmpty()) {
                before.draft().leftOut().forEach(it -> givenUp.add(it.errors().call()));
                givenUp.add(method);
                draftsLeft = MOST_DRAFTS / 4;
                follow(start, 0);
                givenUp.removeIf(it -> it.equals(method) && before.equals(best));
            }
        }
    }

    // Returns whether to stop.
    private boolean follow(Step at, int edits) throws IOException {
        if (at.analysis.errors().isEmpty()) {
            receiver.accept(at.draft)
                    .filter(it -> best == null || it.worth() > best.worth())
                    .ifPresent(it -> best = it);
            return --draftsLeft == 0 || (best != null && best.passesAll());
        }
        if (edits == MOST_EDITS || judge.exhausted()) {
            return true;
        }
        CompileError error = at.analysis.errors().get(0);
        Optional<NewerJava> newer = at.analysis.errors().stream()
                .flatMap(it -> NewerJava.behind(it, at.draft.javaLevel()).stream())
                .max(comparingInt(NewerJava::version));
        if (newer.isPresent()) {
            // If this JDK cannot run it, no edit may pass it off as a mistake. A person decides.
            Draft raised = asNewerJava(at, newer.get().sentence(at.draft.javaLevel()));
            return newer.get().version() > raised.javaLevel()
                    || !goal.allows(raised)
                    || follow(step(raised), edits + 1);
        }
        if (edits == 0 && at.draft.javaLevel() < Runtime.version().feature()) {
            Step raised = step(asNewerJava(
                    at,
                    "It compiles as Java " + Runtime.version().feature() + ", and this assignment uses Java "
                            + at.draft.javaLevel() + "."));
            if (raised.analysis.errors().isEmpty() && keepsItsClasses(raised) && goal.allows(raised.draft)) {
                return follow(raised, 1);
            }
        }
        Optional<TreeNode> badImport = TreeNode.at(at.analysis, error)
                .filter(it -> at.analysis.parsed())
                .flatMap(it -> it.enclosing(ImportTree.class));
        if (badImport.isPresent()) {
            // Like an import that is never used, this is free. What it was meant to import is missing next.
            Edit drop = Edit.compile("").replace(badImport.get(), "");
            return follow(
                    step(at.draft.withSources(
                            at.draft.sources().stream().map(drop::applyTo).toList())),
                    edits + 1);
        }
        Optional<Draft> without = withoutTheMethod(at, error);
        String method = without.map(
                        it -> it.leftOut().get(it.leftOut().size() - 1).errors().call())
                .orElse("");
        without.ifPresent(it -> broken.add(method));
        for (Step next : givenUp.contains(method) ? List.<Step>of() : bestSteps(at, error)) {
            if (follow(next, edits + 1)) {
                return true;
            }
        }
        return without.isPresent() && follow(step(without.get()), edits + 1);
    }

    private List<Step> bestSteps(Step at, CompileError error) throws IOException {
        Failure why = CompileErrors.explain(error.source().path(), List.of(error), at.draft.javaLevel());
        List<Step> ties = new ArrayList<>();
        Set<List<Source>> seen = new HashSet<>(Set.of(at.draft.sources()));
        for (Edit edit : edits(at.analysis, error)) {
            Draft draft = at.draft.with(edit, why);
            if (goal.allows(draft) && seen.add(draft.sources()) && !judge.exhausted()) {
                Step next = step(draft);
                int order = ties.isEmpty() ? 1 : Progress.ORDER.compare(next.progress, ties.get(0).progress);
                if (order >= 0 && next.progress.beats(at.progress)) {
                    ties.removeIf(it -> order > 0);
                    ties.add(next);
                    if (edit.rank() < 0) {
                        break;
                    }
                }
            }
        }
        return ties.stream()
                .sorted(comparingInt((Step it) -> it.draft.slips().size())
                        .thenComparingInt(it -> it.draft.slips().stream()
                                .mapToInt(slip -> slip.changes().size())
                                .sum()))
                .limit(MOST_TIES)
                .toList();
    }

    private static List<Edit> edits(Analysis analysis, CompileError error) {
        List<Edit> edits = new ArrayList<>();
        if (Token.allIn(error.source()).isEmpty()) {
            return edits;
        }
        if (analysis.parsed()) {
            edits.addAll(error.is("cant.resolve", "doesnt.exist") ? Spellings.edits(analysis, error) : List.of());
            edits.addAll(TextRules.COMPILE.forLineAt(error.source(), error.position()));
            TreeNode.at(analysis, error).ifPresent(node -> {
                Scopes.suggest(node, error, edits::add);
                Methods.suggest(node, error, edits::add);
            });
            edits.addAll(error.is("missing.meth.body") ? Punctuation.edits(error) : List.of());
        } else {
            List<Edit> punctuation = Punctuation.edits(error);
            punctuation.stream().filter(it -> it.rank() < 0).forEach(edits::add);
            edits.addAll(Braces.edits(error));
            edits.addAll(Methods.withoutReturnType(analysis, error));
            edits.addAll(Spellings.edits(analysis, error));
            edits.addAll(TextRules.COMPILE.forLineAt(error.source(), error.position()));
            edits.addAll(punctuation);
        }
        return edits;
    }

    private static Optional<Draft> withoutTheMethod(Step at, CompileError error) {
        Source source = error.source();
        List<Token> tokens = Token.allIn(source);
        return Braces.methodAround(tokens, error.position()).flatMap(braces -> {
            int open = tokens.get(braces[0]).start();
            int close = tokens.get(braces[1]).start();
            int name = tokens.subList(0, braces[0]).stream()
                            .map(Token::text)
                            .toList()
                            .lastIndexOf("(")
                    - 1;
            List<CompileError> errors = at.analysis.errors().stream()
                    .filter(it -> it.source().equals(source) && it.position() > open && it.position() <= close)
                    .toList();
            boolean again = at.draft.leftOut().stream().anyMatch(it -> it.line().equals(source.lineAt(open)));
            return name < 0 || again
                    ? Optional.empty()
                    : Optional.of(at.draft.leavingOut(
                            source,
                            open,
                            close,
                            CompileErrors.explain(tokens.get(name).text(), errors, at.draft.javaLevel())));
        });
    }

    private static Draft asNewerJava(Step at, String sentence) {
        CompileError error = at.analysis.errors().get(0);
        Failure why = CompileErrors.explain(error.source().path(), List.of(error), at.draft.javaLevel());
        Slip slip = Slip.at(error.line(), Slip.Kind.NAME, "A newer Java than the assignment's", sentence, why);
        return new Draft(at.draft.sources(), Runtime.version().feature(), at.draft.slips(), at.draft.leftOut())
                .with(slip);
    }

    // From Java 25 on, a stray } can turn a file into one that declares no class of its own, and still compiles.
    private static boolean keepsItsClasses(Step step) {
        return TreeNode.allIn(step.analysis)
                .noneMatch(it -> it.is(MethodTree.class)
                        && !it.parent().text().matches("(?s)[^{]*\\b(class|interface|enum|record|new)\\b.*|\\{.*"));
    }

    private Step step(Draft draft) throws IOException {
        Analysis analysis = judge.analyze(draft);
        return new Step(draft, analysis, Progress.of(analysis));
    }
}
