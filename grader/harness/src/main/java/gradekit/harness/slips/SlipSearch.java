package gradekit.harness.slips;

import com.sun.source.tree.ClassTree;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.WantedMember;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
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
        Draft all = new Draft(
                judge.builder(javaLevel).withoutCopies(judge.parts(), sources, note -> {}),
                javaLevel,
                List.of(),
                List.of());
        Draft named =
                all.withSources(all.sources().stream().filter(Source::hasEnding).toList());
        List<String> classNames = judge.parts().classNames().stream()
                .filter(name -> judge.parts().provided().stream().noneMatch(it -> ClassNames.declares(name, it)))
                .toList();
        Predicate<String> hasStub = name -> named.sources().stream().anyMatch(it -> ClassNames.isStubOf(name, it));
        boolean onlyStubs = classNames.stream().allMatch(hasStub);
        if (!onlyStubs) {
            read(named, false);
        }
        Draft unnested = named;
        for (String name : classNames) {
            unnested = ClassNames.takenOut(name, unnested);
            if (hasStub.test(name) || named.sources().stream().noneMatch(it -> ClassNames.declares(name, it))) {
                for (Draft reading : ClassNames.readings(name, all, judge.builder(javaLevel))) {
                    read(reading, true);
                }
            }
        }
        if (!unnested.equals(named)) {
            read(unnested, true);
        }
        if (onlyStubs && best == null) {
            read(named, false);
        }
        for (TriedDraft start :
                Stream.of(bestWhole, best).filter(Objects::nonNull).distinct().toList()) {
            searchLogic(start);
        }
    }

    // Each slip that is found may bring the next one to light.
    private void searchLogic(TriedDraft before) throws IOException {
        TriedDraft after = before.passesAll() ? before : new LogicSearch(judge, before).search();
        if (after.worth() > before.worth()) {
            keep(after);
            searchLogic(after);
        } else if (before.equals(best) && after.draft().suggestion() != null) {
            found.accept(after.draft());
        }
    }

    private void read(Draft reading, boolean guessed) throws IOException {
        Optional<Draft> own = ownFiles(reading);
        if (own.isPresent() && goal.allows(reading)) {
            new CompileRepair(judge, goal, draft -> check(draft, guessed)).repair(own.get());
        }
    }

    // A guess at which class is the answer counts only if that class earns something, or has all that is looked for.
    private Optional<TriedDraft> check(Draft draft, boolean guessed) throws IOException {
        Optional<TriedDraft> tried = TriedDraft.of(draft, goal, judge);
        if (tried.isEmpty()) {
            return tried;
        }
        TriedDraft named = withMemberNames(tried.get());
        if (!LogicSearch.bearsOutItsGuesses(named, judge)) {
            return Optional.empty();
        }
        if (!guessed || named.earned() > 0 || (named.undecided() == 0 && goal.lost(named.outcomes()) > 0)) {
            keep(named);
        }
        return Optional.of(named);
    }

    // A broken file with a main is fixed only if a check needs it. It may be no more than the student's own test.
    private Optional<Draft> ownFiles(Draft draft) throws IOException {
        ExerciseCompiler builder = judge.builder(draft.javaLevel());
        try {
            Draft alone = draft.withSources(builder.filesOf(judge.parts(), draft.sources(), false));
            Draft all = draft.withSources(builder.filesOf(judge.parts(), draft.sources(), true));
            if (all.equals(alone)) {
                return Optional.of(all);
            }
            boolean needsMain = TriedDraft.of(alone, goal, judge)
                    .map(it -> it.wanted().stream()
                            .anyMatch(wanted -> wanted.name().equals("main")))
                    .orElse(true);
            return Optional.of(needsMain ? all : alone);
        } catch (CheckFailure missingOrAmbiguous) {
            return Optional.empty();
        }
    }

    private TriedDraft withMemberNames(TriedDraft before) throws IOException {
        if (goal.share(before.outcomes(), it -> it == Verdict.CANNOT_JUDGE || it == Verdict.NOT_WRITTEN) == 0) {
            return before;
        }
        List<TreeNode> types = TreeNode.allIn(judge.analyze(before.draft()))
                .filter(it -> it.is(ClassTree.class))
                .toList();
        for (WantedMember wanted : before.wanted()) {
            TriedDraft chosen = null;
            List<SourceEdit> edits = types.stream()
                    .filter(it -> it.name().equalsIgnoreCase(wanted.owner().replaceAll(".*[.$]", "")))
                    .findFirst()
                    .map(type -> MemberNames.edits(type, wanted, before.wanted()))
                    .orElse(List.of());
            for (SourceEdit edit : edits) {
                Draft draft = before.draft().with(edit, null);
                TriedDraft after = goal.allows(draft) && !judge.exhausted()
                        ? TriedDraft.of(draft, goal, judge).orElse(null)
                        : null;
                // A name that leaves little doubt counts even if the method then fails. Any other has to earn
                // something.
                if (after != null
                        && (after.earned() > before.earned()
                                || (edit.rank() == 0
                                        && !after.outcomes().equals(before.outcomes())
                                        && after.earned() == before.earned()))
                        && (chosen == null || after.worth() > chosen.worth())) {
                    chosen = after.explaining(before, edit);
                }
            }
            if (chosen != null) {
                return withMemberNames(chosen);
            }
        }
        return before;
    }

    private void keep(TriedDraft tried) {
        if (tried.draft().leftOut().isEmpty() && (bestWhole == null || tried.worth() > bestWhole.worth())) {
            bestWhole = tried;
        }
        if (best == null || tried.worth() > best.worth()) {
            best = tried;
            found.accept(tried.draft());
        }
    }
}
