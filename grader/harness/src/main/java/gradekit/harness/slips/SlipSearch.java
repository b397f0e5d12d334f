package gradekit.harness.slips;

import com.sun.source.tree.ClassTree;
import gradekit.harness.compile.Builder;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.Wanted;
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
    private final Goal goal;
    private final String className;
    private final Consumer<Draft> found;
    private @Nullable Tried best;

    // The best of those that leave no method out. It may score less only because of a slip in its logic.
    private @Nullable Tried bestWhole;

    /** Each draft that is better than all before it goes to the consumer at once, in case the worker is lost later. */
    public SlipSearch(Judge judge, Goal goal, String className, Consumer<Draft> found) {
        this.judge = judge;
        this.goal = goal;
        this.className = className;
        this.found = found;
    }

    public void search(List<Source> sources, int javaLevel) throws IOException {
        Draft all = new Draft(sources, javaLevel, List.of(), List.of());
        Draft named = all.withSources(sources.stream().filter(Source::hasEnding).toList());
        List<Source> copies = named.sources().stream()
                .filter(it -> ClassNames.declares(className, it))
                .toList();
        long stubs =
                copies.stream().filter(it -> ClassNames.isStubOf(className, it)).count();
        if (stubs == 0) {
            read(named, false);
        }
        if (copies.isEmpty() || stubs > 0) {
            for (Draft reading : ClassNames.readings(className, all, judge.builder(javaLevel))) {
                read(reading, true);
            }
        }
        if (stubs > 0 && best == null) {
            read(named, false);
        }
        for (Tried start :
                Stream.of(bestWhole, best).filter(Objects::nonNull).distinct().toList()) {
            Optional<Tried> latest = Optional.of(start);
            while (latest.isPresent() && !latest.get().passesAll()) {
                latest = new LogicSearch(judge, latest.get()).search();
                latest.ifPresent(this::keep);
            }
        }
    }

    private void read(Draft reading, boolean guessed) throws IOException {
        Optional<Draft> own = ownFiles(reading);
        if (own.isPresent() && goal.allows(reading)) {
            new CompileRepair(judge, goal, draft -> check(draft, guessed)).repair(own.get());
        }
    }

    // A guess at which class is the answer counts only if that class earns something, or has all that is looked for.
    private Optional<Tried> check(Draft draft, boolean guessed) throws IOException {
        Optional<Tried> tried = Tried.of(draft, goal, judge);
        if (tried.isEmpty()) {
            return tried;
        }
        Tried named = withMemberNames(tried.get());
        if (!guessed || named.earned() > 0 || (named.undecided() == 0 && goal.lost(named.outcomes()) > 0)) {
            keep(named);
        }
        return Optional.of(named);
    }

    // A broken file with a main is fixed only if a check needs it. It may be no more than the student's own test.
    private Optional<Draft> ownFiles(Draft draft) throws IOException {
        Builder builder = judge.builder(draft.javaLevel());
        try {
            Draft alone = draft.withSources(builder.filesOf(className, draft.sources(), false));
            Draft all = draft.withSources(builder.filesOf(className, draft.sources(), true));
            if (all.equals(alone)) {
                return Optional.of(all);
            }
            boolean needsMain = Tried.of(alone, goal, judge)
                    .map(it -> it.wanted().stream()
                            .anyMatch(wanted -> wanted.name().equals("main")))
                    .orElse(true);
            return Optional.of(needsMain ? all : alone);
        } catch (CheckFailure missingOrAmbiguous) {
            return Optional.empty();
        }
    }

    private Tried withMemberNames(Tried before) throws IOException {
        if (goal.share(before.outcomes(), it -> it == Verdict.CANNOT_JUDGE || it == Verdict.NOT_WRITTEN) == 0) {
            return before;
        }
        Optional<TreeNode> type = TreeNode.allIn(judge.analyze(before.draft()))
                .filter(it -> it.is(ClassTree.class) && it.name().equalsIgnoreCase(className))
                .findFirst();
        for (Wanted wanted : type.isEmpty() ? Set.<Wanted>of() : before.wanted()) {
            Tried chosen = null;
            for (Edit edit : MemberNames.edits(type.get(), wanted, before.wanted())) {
                Draft draft = before.draft().with(edit, null);
                Tried after = goal.allows(draft) && !judge.exhausted()
                        ? Tried.of(draft, goal, judge).orElse(null)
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

    private void keep(Tried tried) {
        if (tried.draft().leftOut().isEmpty() && (bestWhole == null || tried.worth() > bestWhole.worth())) {
            bestWhole = tried;
        }
        if (best == null || tried.worth() > best.worth()) {
            best = tried;
            found.accept(tried.draft());
        }
    }
}
