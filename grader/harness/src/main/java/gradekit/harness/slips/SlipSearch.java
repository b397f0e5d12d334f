package gradekit.harness.slips;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.WantedMember;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries small edits on a copy of one exercise: first to find its class, then to compile, then names, then logic. */
public final class SlipSearch {
    private final Judge judge;
    private final SearchGoal goal;
    private final Consumer<Draft> found;
    private @Nullable TriedDraft best;

    // The best of those that leave no method out. It may score less only because of a slip in its logic.
    private @Nullable TriedDraft bestWhole;

    /** Each draft that is better than all before it goes to the consumer at once, in case the worker is lost later. */
    public SlipSearch(Judge judge, SearchGoal goal, Consumer<Draft> found) {
        this.judge = judge;
        this.goal = goal;
        this.found = found;
    }

    public void search(List<Source> sources, int javaLevel) throws IOException {
        List<Source> own = judge.compiler(javaLevel).withoutCopies(judge.classes(), sources, note -> {});
        repairEachReading(Draft.unedited(own, javaLevel));
        for (TriedDraft start :
                Stream.of(bestWhole, best).filter(Objects::nonNull).distinct().toList()) {
            searchLogic(start);
        }
    }

    // A reading is one view of which class is the student's answer: the one with the handout's name, or a guess.
    private void repairEachReading(Draft allFiles) throws IOException {
        List<Source> javaFiles =
                allFiles.sources().stream().filter(Source::hasEnding).toList();
        Draft asHandedIn = allFiles.withSources(javaFiles);
        List<String> classNames = judge.classes().classNames().stream()
                .filter(name -> !ClassNames.isDeclared(name, judge.classes().provided()))
                .toList();
        boolean onlyStubs = classNames.stream().allMatch(name -> ClassNames.hasStub(name, javaFiles));
        if (!onlyStubs) {
            repair(asHandedIn, false);
        }
        Draft unnested = asHandedIn;
        for (String name : classNames) {
            unnested = ClassNames.takenOut(name, unnested);
            // This comes first, so that a class with another name counts only if it does better than an empty one.
            if (classNames.size() > 1 && !ClassNames.isDeclared(name, javaFiles)) {
                Optional<Draft> reading = ClassNames.withEmptyClass(name, asHandedIn);
                if (reading.isPresent()) {
                    repair(reading.get(), true);
                }
            }
            if (ClassNames.hasStub(name, javaFiles) || !ClassNames.isDeclared(name, javaFiles)) {
                for (Draft reading : ClassNames.readings(name, allFiles, judge)) {
                    repair(reading, true);
                }
            }
        }
        if (!unnested.equals(asHandedIn)) {
            repair(unnested, true);
        }
        if (onlyStubs && best == null) {
            repair(asHandedIn, false);
        }
    }

    private void repair(Draft reading, boolean guessed) throws IOException {
        Optional<Draft> needed = withNeededFiles(reading);
        if (needed.isPresent() && goal.allows(reading)) {
            new CompileRepair(judge, goal, draft -> runChecks(draft, guessed)).repair(needed.get());
        }
    }

    // A broken file with a main is fixed only if a check needs it. It may be no more than the student's own test.
    private Optional<Draft> withNeededFiles(Draft draft) throws IOException {
        ExerciseCompiler compiler = judge.compiler(draft.javaLevel());
        try {
            Draft alone = draft.withSources(compiler.filesOf(judge.classes(), draft.sources(), false));
            Draft withMain = draft.withSources(compiler.filesOf(judge.classes(), draft.sources(), true));
            return Optional.of(withMain.equals(alone) || mayNeedMain(alone) ? withMain : alone);
        } catch (CheckFailure missingOrAmbiguous) {
            return Optional.empty();
        }
    }

    private boolean mayNeedMain(Draft draft) throws IOException {
        Optional<TriedDraft> tried = TriedDraft.run(draft, goal, judge);
        return tried.isEmpty()
                || tried.get().wanted().stream().map(WantedMember::name).anyMatch("main"::equals);
    }

    // A guess at which class is the answer counts only if that class earns something, or has all that is looked for.
    private Optional<TriedDraft> runChecks(Draft draft, boolean guessed) throws IOException {
        Optional<TriedDraft> compiled = TriedDraft.run(draft, goal, judge);
        if (compiled.isEmpty()) {
            return compiled;
        }
        TriedDraft tried = withMemberNames(compiled.get());
        if (!LogicSearch.bearsOutItsGuesses(tried, judge)) {
            return Optional.empty();
        }
        if (!guessed || tried.earned() > 0 || (tried.undecided() == 0 && goal.lost(tried.outcomes()) > 0)) {
            keep(tried);
        }
        return Optional.of(tried);
    }

    private TriedDraft withMemberNames(TriedDraft before) throws IOException {
        if (goal.share(before.outcomes(), Set.of(Verdict.CANNOT_JUDGE, Verdict.NOT_WRITTEN)::contains) == 0) {
            return before;
        }
        Analysis analysis = judge.analyze(before.draft());
        for (WantedMember wanted : before.wanted()) {
            TriedDraft chosen = null;
            for (SourceEdit edit : MemberNames.edits(analysis, wanted, before.wanted())) {
                Optional<TriedDraft> after = tryName(before, edit);
                if (after.isPresent() && after.get().beats(chosen)) {
                    chosen = after.get();
                }
            }
            if (chosen != null) {
                return withMemberNames(chosen);
            }
        }
        return before;
    }

    // A name that leaves little doubt counts even if the method then fails. Any other has to earn something.
    private Optional<TriedDraft> tryName(TriedDraft before, SourceEdit edit) throws IOException {
        Draft draft = before.draft().with(edit, null);
        if (!goal.allows(draft) || judge.exhausted()) {
            return Optional.empty();
        }
        return TriedDraft.run(draft, goal, judge)
                .filter(after -> !after.breaksACheckOf(before))
                .filter(after -> after.earned() == before.earned()
                        ? edit.rank() == MemberNames.NEAR && !after.outcomes().equals(before.outcomes())
                        : after.earned() > before.earned())
                .map(after -> after.reachedFrom(before, edit));
    }

    // Each slip that is found may bring the next one to light.
    private void searchLogic(TriedDraft before) throws IOException {
        TriedDraft after = before.passesAll() ? before : LogicSearch.improve(before, judge);
        if (after.beats(before)) {
            keep(after);
            searchLogic(after);
        } else if (before.equals(best) && after.draft().suggestion() != null) {
            found.accept(after.draft());
        } else if (before.equals(best) && goal.lost(before.outcomes()) > SearchGoal.ROUNDING) {
            LogicSearch.knownMistakeIn(before, judge)
                    .map(before.draft()::suggesting)
                    .ifPresent(found);
        }
    }

    private void keep(TriedDraft tried) {
        if (tried.draft().leftOut().isEmpty() && tried.beats(bestWhole)) {
            bestWhole = tried;
        }
        if (tried.beats(best)) {
            best = tried;
            found.accept(tried.draft());
        }
    }
}
