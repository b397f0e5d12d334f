package gradekit.harness.slips;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import gradekit.harness.compile.Analysis;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * An edit to a program that runs, at a place that failing checks reach.
 *
 * @param member the method or field that it changes; the first of them, if there are several
 * @param failing the failing checks that run the place, and so may pass afterwards
 * @param passing the other checks that run it
 */
record Candidate(SourceEdit edit, TreeNode member, List<String> failing, List<String> passing) {
    private static final int MOST_NODES = 3000;

    /** A part of the program, with the checks that run its statement. */
    private record Place(TreeNode node, TreeNode member, List<String> failing, List<String> passing) {
        // A place is the more suspect, the more failing checks and the fewer passing ones run it.
        double suspicion() {
            return failing.size() / Math.sqrt(failing.size() + passing.size());
        }
    }

    /** Returns the edits that are worth a try, the likeliest first. */
    static List<Candidate> allIn(Analysis analysis, TriedDraft tried, LinesReached reach, OutputEdits output) {
        List<Candidate> all = new ArrayList<>();
        Set<List<Object>> linesSeen = new HashSet<>();
        List<Place> places = places(analysis, tried, reach);
        Map<Tree, Integer> failingIn = new HashMap<>();
        for (Place place : places) {
            TreeNode node = place.node;
            // After a blind edit every check of its method must pass, so each failing one has to come by the place.
            boolean allComeBy = place.failing.size()
                    >= failingIn.computeIfAbsent(
                            place.member.tree(),
                            unused -> tried.failing(reach.running(place.member)).size());
            Consumer<SourceEdit> add = edit -> {
                if (allComeBy || !edit.slip().blind()) {
                    all.add(new Candidate(told(edit), place.member, place.failing, place.passing));
                }
            };
            output.suggest(node, add);
            NamedSlips.suggest(node, add);
            if (allComeBy) {
                BlindEdits.suggest(node, add);
            }
            if (linesSeen.add(List.of(node.source().path(), node.source().lineStart(node.start())))) {
                TextRules.LOGIC.forLineAt(node.source(), node.start()).forEach(add);
            }
        }
        List<Candidate> together = new ArrayList<>();
        if (!places.isEmpty()) {
            List<String> failing = places.stream()
                    .flatMap(it -> it.failing.stream())
                    .distinct()
                    .toList();
            output.together().forEach(edit -> together.add(at(edit, places, failing)));
            repeated(all).forEach(edit -> together.add(at(edit, places, failing)));
        }
        all.addAll(together);
        all.sort(comparingInt(it -> it.edit.rank()));
        return all;
    }

    private static List<Place> places(Analysis analysis, TriedDraft tried, LinesReached reach) {
        List<Place> places = new ArrayList<>();
        Map<Tree, List<String>> running = new HashMap<>();
        for (TreeNode member : TreeNode.membersIn(analysis)) {
            if (member.isStub()
                    || AdapterMethod.wrote(member)
                    || tried.failing(reach.running(member)).isEmpty()) {
                continue;
            }
            for (TreeNode node : member.descendants().toList()) {
                TreeNode statement = node.enclosing(StatementTree.class)
                        .filter(it -> it.start() >= member.start())
                        .orElse(member);
                List<String> checks = running.computeIfAbsent(statement.tree(), unused -> reach.running(statement));
                List<String> failing = tried.failing(checks);
                if (!failing.isEmpty()) {
                    places.add(new Place(
                            node,
                            member,
                            failing,
                            checks.stream().filter(tried::passes).toList()));
                }
            }
        }
        return places.stream()
                .sorted(comparingDouble(it -> -it.suspicion()))
                .limit(MOST_NODES)
                .toList();
    }

    // A named slip may have been made in several places, of which none helps alone.
    private static List<SourceEdit> repeated(List<Candidate> candidates) {
        return candidates.stream()
                .map(Candidate::edit)
                .filter(edit ->
                        edit.slip().kind() != Slip.Kind.NAME && !edit.slip().blind())
                .collect(groupingBy(SourceEdit::slip, LinkedHashMap::new, toList()))
                .values()
                .stream()
                .filter(same -> same.size() > 1)
                .map(same -> same.stream()
                        .reduce((all, next) -> all.and(next.replacements()))
                        .orElseThrow())
                .toList();
    }

    private static Candidate at(SourceEdit edit, List<Place> places, List<String> failing) {
        Place place = places.stream()
                .filter(it -> edit.isInside(it.member))
                .findFirst()
                .orElse(places.get(0));
        return new Candidate(edit, place.member, failing, List.of());
    }

    // Two blind edits are the same slip only if they make the same change.
    private static SourceEdit told(SourceEdit edit) {
        return edit.slip().blind() && edit.slip().kind() == Slip.Kind.LOGIC
                ? edit.about(edit.replacements().stream()
                        .map(it -> it.source().text().substring(it.start(), it.end()) + " to " + it.text())
                        .collect(joining(", ")))
                : edit;
    }
}
