package gradekit.harness.slips;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Build;
import gradekit.harness.outcome.Outcome;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks for one small edit to a program that runs, and decides whether the evidence is enough to award it. */
final class LogicSearch {
    private static final int MOST_EDITS = 150;
    private static final int MOST_FULL_RUNS = 6;

    private final Judge judge;
    private final SearchGoal goal;
    private final TriedDraft before;
    private int fullRuns;
    // Of the blind edits that fall short, the one that fixes the most checks.
    private @Nullable SourceEdit runnerUp;
    private int fixedByRunnerUp;

    LogicSearch(Judge judge, TriedDraft before) {
        this.judge = judge;
        this.goal = before.goal();
        this.before = before;
    }

    /** Returns the program with the best edit that can be awarded, or as it was if there is none. */
    TriedDraft search() throws IOException {
        Analysis analysis = judge.analyze(before.draft());
        if (!goal.isWorthAnEdit(before.outcomes()) && TreeNode.allIn(analysis).noneMatch(NamedSlips::isLeftoverStub)) {
            return before;
        }
        LinesReached reach = LinesReached.of(before, judge);
        List<Candidate> candidates =
                Candidate.allIn(analysis, before, reach, new OutputEdits(judge.expectedTexts())).stream()
                        .filter(it -> goal.allows(before.draft().with(it.edit().slip())) && couldBeat(before, it))
                        .limit(MOST_EDITS)
                        .toList();
        EditVariants variants = new EditVariants(judge, before.draft(), candidates);
        TriedDraft best = before;
        for (int i = 0; i < candidates.size() && fullRuns < MOST_FULL_RUNS && !judge.exhausted(); i++) {
            Candidate candidate = candidates.get(i);
            Optional<Build> variant = couldBeat(best, candidate) ? variants.with(i) : Optional.empty();
            if (variant.isPresent() && looksRight(candidate, variant.get(), reach)) {
                double toBeat = best.worth();
                best = runInFull(candidate.edit(), analysis)
                        .filter(after -> after.worth() > toBeat && isBorneOut(candidate, after, reach))
                        .orElse(best);
            }
        }
        return best.equals(before) && runnerUp != null ? withSuggestion(runnerUp, analysis) : best;
    }

    /** Whether the checks bear out each blind edit that was made to get a program to compile. */
    static boolean bearsOutItsGuesses(TriedDraft tried, Judge judge) throws IOException {
        List<Slip.Change> guesses = tried.draft().slips().stream()
                .filter(Slip::blind)
                .flatMap(slip -> slip.changes().stream())
                .toList();
        if (guesses.isEmpty()) {
            return true;
        }
        LinesReached reach = LinesReached.of(tried, judge);
        return TreeNode.membersIn(judge.analyze(tried.draft())).stream()
                .filter(member -> member.lines()
                        .anyMatch(line ->
                                guesses.stream().anyMatch(it -> it.line().equals(line))))
                .allMatch(member -> reach.isWellTried(member)
                        && tried.failing(reach.running(member)).isEmpty());
    }

    private boolean isBorneOut(Candidate candidate, TriedDraft after, LinesReached reach) {
        Slip slip = candidate.edit().slip();
        if (slip.blind()) {
            return after.failing(reach.running(candidate.member())).isEmpty();
        }
        return slip.kind() != Slip.Kind.LOGIC || after.passedCriteria() > before.passedCriteria();
    }

    // At best, an edit makes all the checks pass that run its place.
    private boolean couldBeat(TriedDraft best, Candidate candidate) {
        Map<String, Outcome> hoped = new HashMap<>(before.outcomes());
        candidate.failing().forEach(check -> hoped.put(check, Outcome.PASSED));
        return new TriedDraft(goal, before.draft().with(candidate.edit().slip()), hoped, before.wanted()).worth()
                > best.worth() + SearchGoal.ROUNDING;
    }

    // Most edits are turned down by the first check that they run.
    private boolean looksRight(Candidate candidate, Build variant, LinesReached reach) {
        Slip slip = candidate.edit().slip();
        if (!slip.blind()) {
            return goal.firstOfEachCriterion(candidate.failing()).stream()
                    .anyMatch(check -> glance(variant, check, outcome -> before.isBeatenBy(check, outcome)));
        }
        List<String> checks = Stream.concat(candidate.failing().stream(), candidate.passing().stream())
                .toList();
        if (!glance(variant, checks.get(0), Outcome.PASSED::equals)) {
            return false;
        }
        int passed = passedInARow(variant, Judge.Purpose.QUICK_LOOK, checks, Outcome.PASSED::equals);
        boolean passesAll = passed == checks.size();
        if (passesAll && (slip.kind() != Slip.Kind.LOGIC || reach.isWellTried(candidate.member()))) {
            return true;
        }
        boolean breaksOne = !passesAll && passed >= candidate.failing().size();
        if (!breaksOne && passed > fixedByRunnerUp) {
            runnerUp = candidate.edit();
            fixedByRunnerUp = passed;
        }
        return false;
    }

    private boolean glance(Build variant, String check, Predicate<Outcome> passes) {
        return passedInARow(variant, Judge.Purpose.GLANCE, List.of(check), passes) > 0;
    }

    private int passedInARow(Build variant, Judge.Purpose purpose, List<String> checks, Predicate<Outcome> passes) {
        Optional<Judge.Trial> opened = judge.open(variant, purpose);
        if (opened.isEmpty()) {
            return 0;
        }
        try (Judge.Trial trial = opened.get()) {
            return (int) checks.stream()
                    .takeWhile(check -> passes.test(trial.run(List.of(check)).getOrDefault(check, SearchGoal.NOT_RUN)))
                    .count();
        }
    }

    // Any edit must win more than it costs and make no check worse. A blind one must leave no code that does nothing.
    private Optional<TriedDraft> runInFull(SourceEdit edit, Analysis analysis) throws IOException {
        fullRuns++;
        Draft draft = before.draft().applying(edit);
        if (edit.slip().blind() && IdleCode.count(judge.analyze(draft)) > IdleCode.count(analysis)) {
            return Optional.empty();
        }
        return TriedDraft.of(draft, goal, judge)
                .filter(after ->
                        goal.checks().stream().noneMatch(check -> after.isBeatenBy(check, before.outcome(check))))
                .map(after -> after.explaining(before, edit))
                .filter(after -> after.worth() > before.worth() + SearchGoal.ROUNDING);
    }

    private TriedDraft withSuggestion(SourceEdit edit, Analysis analysis) throws IOException {
        Optional<TriedDraft> after = runInFull(edit, analysis);
        if (after.isEmpty()) {
            return before;
        }
        BigDecimal gain =
                BigDecimal.valueOf(after.get().worth() - before.worth()).setScale(2, RoundingMode.HALF_UP);
        Slip slip = before.draft().slipOf(edit, before.failureFixedIn(after.get()));
        return before.withDraft(before.draft().suggesting(new Suggestion(slip, gain)));
    }
}
