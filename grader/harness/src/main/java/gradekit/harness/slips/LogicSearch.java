package gradekit.harness.slips;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.MethodTree;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Looks for one small edit that makes a whole criterion pass, breaks none, and wins more than it costs. */
final class LogicSearch {
    private static final List<BiConsumer<TreeNode, Consumer<Edit>>> FAMILIES = List.of(
            Fields::suggest,
            Returns::suggest,
            Operators::suggest,
            Constants::suggest,
            Variables::suggest,
            StrayStatements::suggest,
            MissingStatements::suggest);
    private static final int MOST_EDITS = 250;
    // An edit that fixes some of the failures may be followed by one that fixes all.
    private static final int EDITS_AFTER_A_FIND = 40;

    private final Judge judge;
    private final Goal goal;
    private final Tried before;
    private final Map<Goal.Criterion, Set<SourceLine>> unreached = new LinkedHashMap<>();

    LogicSearch(Judge judge, Tried before) {
        this.judge = judge;
        this.goal = before.goal();
        this.before = before;
    }

    Optional<Tried> search() throws IOException {
        List<Edit> edits = edits(judge.analyze(before.draft()));
        edits.removeIf(edit -> !goal.allows(before.draft().with(edit, null))
                || winnable(edit, goal.criteria()) <= goal.cost(edit.kind()));
        if (!edits.isEmpty()) {
            findReachedLines();
        }
        edits.removeIf(edit -> winnable(edit, reaching(edit)) <= goal.cost(edit.kind()));
        Set<SourceLine> crashes = before.outcomes().values().stream()
                .map(Outcome::failure)
                .filter(Objects::nonNull)
                .map(Failure::line)
                .filter(Objects::nonNull)
                .collect(toSet());
        edits.sort(comparingInt((Edit edit) -> edit.rank() - (crashes.contains(edit.line()) ? 1 : 0))
                .thenComparingDouble(edit -> -suspicion(edit)));

        Tried best = before;
        Set<List<Source>> seen = new HashSet<>();
        int last = MOST_EDITS;
        for (int i = 0; i < Math.min(last, edits.size()) && !best.passesAll() && !judge.exhausted(); i++) {
            Edit edit = edits.get(i);
            Draft draft = before.draft().with(edit, null);
            boolean promising = seen.add(draft.sources()) && looksPromising(edit, draft);
            Optional<Tried> better =
                    promising ? Tried.of(draft, goal, judge).filter(it -> isAccepted(edit, it)) : Optional.empty();
            if (better.isPresent() && better.get().worth() > best.worth()) {
                best = better.get().explaining(before, edit);
                last = Math.min(last, i + EDITS_AFTER_A_FIND);
            }
        }
        return best.equals(before) ? Optional.empty() : Optional.of(best);
    }

    // Most edits leave each criterion's first failure as it is, so only those are run, the dearest criterion first.
    private boolean looksPromising(Edit edit, Draft draft) throws IOException {
        Optional<Judge.Trial> opened = judge.open(draft, Judge.Purpose.QUICK_LOOK);
        if (opened.isEmpty()) {
            return false;
        }
        List<Goal.Criterion> failing = reaching(edit).stream()
                .filter(it -> !it.failed(before.outcomes()).isEmpty())
                .sorted(comparingDouble(it -> -winnable(edit, List.of(it))))
                .toList();
        List<Goal.Criterion> hopeful = new ArrayList<>(failing);
        try (Judge.Trial trial = opened.get()) {
            for (Goal.Criterion criterion : failing) {
                if (!passes(trial, criterion.failed(before.outcomes()).subList(0, 1))
                        && hopeful.remove(criterion)
                        && winnable(edit, hopeful) <= goal.cost(edit.kind())) {
                    return false;
                }
            }
            return hopeful.stream().anyMatch(it -> passes(trial, it.checks()))
                    && passing(before).stream().allMatch(it -> passes(trial, it.checks()));
        }
    }

    private boolean isAccepted(Edit edit, Tried after) {
        boolean isNew = after.draft().slips().size() > before.draft().slips().size();
        return passing(after).size() > passing(before).size()
                && passing(after).containsAll(passing(before))
                && after.earned() - before.earned() > (isNew ? goal.cost(edit.kind()) : 0);
    }

    private List<Goal.Criterion> passing(Tried tried) {
        return goal.criteria().stream()
                .filter(it -> it.failed(tried.outcomes()).isEmpty())
                .toList();
    }

    private static boolean passes(Judge.Trial trial, List<String> checks) {
        Map<String, Outcome> outcomes = trial.run(checks);
        return checks.stream().allMatch(check -> Outcome.PASSED.equals(outcomes.get(check)));
    }

    private static List<Edit> edits(Analysis analysis) {
        List<Edit> edits = new ArrayList<>();
        TreeNode.allIn(analysis).forEach(node -> FAMILIES.forEach(family -> family.accept(node, edits::add)));
        for (Source source : analysis.sources()) {
            Token.allIn(source).stream()
                    .map(it -> source.lineStart(it.start()))
                    .distinct()
                    .forEach(line -> edits.addAll(TextRules.LOGIC.forLineAt(source, line)));
        }
        // The same slip may have been made all over a method, or all over the program.
        List<TreeNode> methods =
                TreeNode.allIn(analysis).filter(it -> it.is(MethodTree.class)).toList();
        Function<Edit, Object> method = edit -> methods.stream()
                .filter(it -> it.start() <= edit.replacements().get(0).start()
                        && it.source().equals(edit.replacements().get(0).source()))
                .count();
        List<Edit> repeated = new ArrayList<>();
        for (Function<Edit, Object> scope : List.of(method, edit -> "", (Function<Edit, Object>) Edit::line)) {
            edits.stream()
                    .filter(it -> it.rank() < 4)
                    .collect(groupingBy(
                            it -> List.of(it.title(), it.detail(), scope.apply(it)),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .values()
                    .stream()
                    .filter(same -> same.size() > 1)
                    .forEach(same -> repeated.add(same.stream()
                            .reduce((all, next) -> all.and(next.replacements()))
                            .orElseThrow()));
        }
        edits.addAll(repeated);
        return edits;
    }

    // Each criterion runs alone, since its checks would otherwise share what another one has observed.
    private void findReachedLines() throws IOException {
        for (Goal.Criterion criterion : goal.criteria()) {
            Optional<Judge.Trial> opened = judge.open(before.draft(), Judge.Purpose.COVERAGE);
            if (opened.isPresent()) {
                try (Judge.Trial trial = opened.get()) {
                    trial.run(criterion.checks());
                    unreached.put(criterion, trial.unreached());
                }
            }
        }
    }

    private List<Goal.Criterion> reaching(Edit edit) {
        List<SourceLine> lines = edit.replacements().stream()
                .map(it -> it.source().lineAt(it.start()))
                .toList();
        return goal.criteria().stream()
                .filter(it -> !unreached.getOrDefault(it, Set.of()).containsAll(lines))
                .toList();
    }

    // Only the removal of a leftover stub can win the points of a method that counts as not written.
    private double winnable(Edit edit, List<Goal.Criterion> criteria) {
        Map<String, Outcome> outcomes = before.outcomes();
        return criteria.stream()
                .mapToDouble(
                        it -> edit.kind() == Slip.Kind.LOGIC ? it.lost(outcomes) : it.points() - it.earned(outcomes))
                .sum();
    }

    // A line is the more suspect, the more failing criteria and the fewer passing ones have run it.
    private double suspicion(Edit edit) {
        List<Goal.Criterion> criteria = reaching(edit);
        return criteria.stream().filter(it -> it.lost(before.outcomes()) > 0).count() / Math.sqrt(criteria.size());
    }
}
