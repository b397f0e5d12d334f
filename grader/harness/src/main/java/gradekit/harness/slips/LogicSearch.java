package gradekit.harness.slips;

import static java.util.stream.Collectors.toSet;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.TreeNode;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for one small edit to a program that runs, and decides whether the evidence is enough to award it. */
final class LogicSearch {
    private static final int MOST_EDITS = 150;
    private static final int MOST_FULL_RUNS = 6;

    private final Judge judge;
    private final SearchGoal goal;
    private final TriedDraft before;
    private final Analysis analysis;
    private final LinesReached reach;
    private int fullRuns;
    // Of the blind edits that fall short, the one that fixes the most checks.
    private @Nullable SourceEdit runnerUp;
    private int fixedByRunnerUp;

    private LogicSearch(Judge judge, TriedDraft before, Analysis analysis, LinesReached reach) {
        this.judge = judge;
        this.goal = before.goal();
        this.before = before;
        this.analysis = analysis;
        this.reach = reach;
    }

    /** Returns the program with the best edit that can be awarded, or as it was if there is none. */
    static TriedDraft improve(TriedDraft before, Judge judge) throws IOException {
        SearchGoal goal = before.goal();
        Analysis analysis = judge.analyze(before.draft());
        boolean hasLeftoverStub = TreeNode.allIn(analysis).anyMatch(KnownMistakes::isLeftoverStub);
        boolean logicMayPay = goal.canAffordLogic(before);
        boolean hasSomethingToEdit = logicMayPay || TreeNode.allIn(analysis).anyMatch(OutputEdits::mayBeOutput);
        if (!hasLeftoverStub && !(hasSomethingToEdit && goal.isWorthAnEdit(before.outcomes()))) {
            return before;
        }
        // Tracing takes long, and only edits of the logic need to know what the passing checks run.
        List<String> traced = logicMayPay ? goal.checks() : before.failing(goal.checks());
        return new LogicSearch(judge, before, analysis, LinesReached.trace(before.draft(), traced, judge)).search();
    }

    /** Looks for a known mistake that alone makes a criterion fail. The student is told, even where it is no slip. */
    static Optional<Suggestion> knownMistakeIn(TriedDraft before, Judge judge) throws IOException {
        List<SourceEdit> edits = TreeNode.allIn(judge.analyze(before.draft()))
                .flatMap(node -> KnownMistakes.editsAt(node).stream())
                .filter(edit -> before.goal().allows(before.draft().recording(edit.slip())))
                .limit(MOST_FULL_RUNS)
                .toList();
        for (SourceEdit edit : edits) {
            Optional<TriedDraft> after = judge.exhausted()
                    ? Optional.empty()
                    : TriedDraft.run(before.draft().applying(edit), before.goal(), judge);
            List<String> fixes = after.filter(tried -> !tried.breaksACheckOf(before))
                    .map(tried -> tried.criteriaFixedSince(before))
                    .orElse(List.of());
            if (!fixes.isEmpty()) {
                return Optional.of(new Suggestion(before.draft().slipOf(edit, null), BigDecimal.ZERO, fixes));
            }
        }
        return Optional.empty();
    }

    /** Whether the checks bear out each blind edit that was made to get a program to compile. */
    static boolean bearsOutItsGuesses(TriedDraft tried, Judge judge) throws IOException {
        Set<SourceLine> guessed = tried.draft().slips().stream()
                .filter(Slip::blind)
                .flatMap(slip -> slip.changes().stream())
                .map(Slip.Change::line)
                .collect(toSet());
        if (guessed.isEmpty()) {
            return true;
        }
        LinesReached reach = LinesReached.trace(tried.draft(), tried.goal().checks(), judge);
        return TreeNode.membersIn(judge.analyze(tried.draft()))
                .filter(member -> member.lines().anyMatch(guessed::contains))
                .allMatch(member -> reach.isWellTried(member) && tried.passesAll(reach.checksThatRun(member)));
    }

    private TriedDraft search() throws IOException {
        List<Candidate> candidates =
                Candidate.allIn(analysis, before, reach, new OutputEdits(judge.expectedTexts())).stream()
                        .filter(candidate -> couldBeat(before, candidate))
                        .limit(MOST_EDITS)
                        .toList();
        EditVariants variants = new EditVariants(judge, before.draft(), candidates);
        TriedDraft best = before;
        for (int i = 0; i < candidates.size() && fullRuns < MOST_FULL_RUNS && !judge.exhausted(); i++) {
            Candidate candidate = candidates.get(i);
            Optional<Build> variant = couldBeat(best, candidate) ? variants.build(i) : Optional.empty();
            if (variant.isPresent() && looksRight(candidate, variant.get())) {
                Optional<TriedDraft> after = runInFull(candidate.edit());
                if (after.isPresent() && after.get().beats(best) && isBorneOut(candidate, after.get())) {
                    best = after.get();
                }
            }
        }
        return best.equals(before) && runnerUp != null ? withSuggestion(runnerUp) : best;
    }

    // At best, an edit makes all the checks pass that run its place.
    private boolean couldBeat(TriedDraft best, Candidate candidate) {
        TriedDraft hoped = before.hoping(candidate.edit().slip(), candidate.failing());
        return goal.allows(hoped.draft()) && hoped.beats(best);
    }

    // Most edits are turned down by the first check that they run.
    private boolean looksRight(Candidate candidate, Build variant) throws IOException {
        Slip slip = candidate.edit().slip();
        if (!slip.blind()) {
            List<String> checks = goal.firstOfEachCriterion(candidate.failing());
            return judge.look(variant, Judge.Look.GLANCE, checks, before::isBeatenBy).entrySet().stream()
                    .anyMatch(result -> before.isBeatenBy(result.getKey(), result.getValue()));
        }
        List<String> checks = Stream.concat(candidate.failing().stream(), candidate.passing().stream())
                .toList();
        if (passedInARow(variant, Judge.Look.GLANCE, checks.subList(0, 1)) == 0) {
            return false;
        }
        int passed = passedInARow(variant, Judge.Look.QUICK, checks);
        boolean passesAll = passed == checks.size();
        if (passesAll && (slip.kind() != Slip.Kind.LOGIC || isWellTried(candidate, checks))) {
            return true;
        }
        boolean breaksOne = !passesAll && passed >= candidate.failing().size();
        if (!breaksOne && passed > fixedByRunnerUp) {
            runnerUp = candidate.edit();
            fixedByRunnerUp = passed;
        }
        return false;
    }

    // A failing test stops at its first wrong value, so with the edit it may make more calls.
    private boolean isWellTried(Candidate candidate, List<String> checks) throws IOException {
        return reach.isWellTried(candidate.member())
                || LinesReached.trace(before.draft().applying(candidate.edit()), checks, judge)
                        .isWellTried(candidate.member());
    }

    private int passedInARow(Build variant, Judge.Look look, List<String> checks) {
        Map<String, Outcome> outcomes =
                judge.look(variant, look, checks, (check, outcome) -> !outcome.equals(Outcome.PASSED));
        return Collections.frequency(outcomes.values(), Outcome.PASSED);
    }

    // Any edit must win more than it costs and make no check worse. A blind one must leave no code that does nothing.
    private Optional<TriedDraft> runInFull(SourceEdit edit) throws IOException {
        fullRuns++;
        Draft draft = before.draft().applying(edit);
        if (edit.slip().blind() && IdleCode.count(judge.analyze(draft)) > IdleCode.count(analysis)) {
            return Optional.empty();
        }
        return TriedDraft.run(draft, goal, judge)
                .filter(after -> !after.breaksACheckOf(before))
                .map(after -> after.reachedFrom(before, edit))
                .filter(after -> after.beats(before));
    }

    private boolean isBorneOut(Candidate candidate, TriedDraft after) {
        Slip slip = candidate.edit().slip();
        if (slip.blind()) {
            return after.passesAll(reach.checksThatRun(candidate.member()));
        }
        return slip.kind() != Slip.Kind.LOGIC
                || !after.criteriaFixedSince(before).isEmpty();
    }

    private TriedDraft withSuggestion(SourceEdit edit) throws IOException {
        Optional<TriedDraft> after = runInFull(edit);
        if (after.isEmpty()) {
            return before;
        }
        BigDecimal gain =
                BigDecimal.valueOf(after.get().worth() - before.worth()).setScale(2, RoundingMode.HALF_UP);
        Draft draft = before.draft();
        Slip slip = draft.slipOf(edit, before.failureFixedIn(after.get()));
        Suggestion suggestion = new Suggestion(slip, gain, after.get().criteriaFixedSince(before));
        return before.withDraft(draft.suggesting(suggestion));
    }
}
