package gradekit.harness.slips;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.TreeNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An edit to a program that runs, at a place that failing checks reach.
 *
 * @param member the method or field that it changes; the first of them, if there are several
 * @param failing the failing checks that run the place, and so may pass afterwards
 * @param passing the other checks that run it
 */
record Candidate(SourceEdit edit, TreeNode member, List<String> failing, List<String> passing) {
    private static final int MOST_NODES = 3000;

    /**
     * A part of the program, with the checks that run its statement.
     *
     * @param allowsBlindEdits whether each failing check of the method runs it. After a blind edit, all have to pass
     */
    private record Place(TreeNode node, List<String> failing, List<String> passing, boolean allowsBlindEdits) {
        // The more failing checks and the fewer passing ones run a place, the likelier it holds the fault.
        double suspicion() {
            return failing.size() / Math.sqrt(failing.size() + passing.size());
        }
    }

    /** Returns the edits that are worth a try, the likeliest first. */
    static List<Candidate> allIn(Analysis analysis, TriedDraft tried, LinesReached reach, OutputEdits output) {
        List<Place> places = TreeNode.membersIn(analysis)
                .filter(member -> !member.isStub() && !AdapterMethod.wrote(member))
                .filter(member -> !tried.passesAll(reach.checksThatRun(member)))
                .flatMap(member -> placesIn(member, tried, reach).stream())
                .sorted(comparingDouble(place -> -place.suspicion()))
                .limit(MOST_NODES)
                .toList();
        List<Candidate> all = new ArrayList<>();
        for (Place place : places) {
            Stream.of(output.editsAt(place.node), KnownMistakes.editsAt(place.node), BlindEdits.editsAt(place.node))
                    .flatMap(List::stream)
                    .filter(edit -> place.allowsBlindEdits || !edit.slip().blind())
                    .forEach(edit -> all.add(new Candidate(edit, place.node.member(), place.failing, place.passing)));
        }
        List<SourceEdit> joined =
                Stream.concat(output.together().stream(), repeated(all)).toList();
        joined.forEach(edit -> all.add(atSeveral(places, edit)));
        all.sort(comparingInt(candidate -> candidate.edit.rank()));
        return all;
    }

    private static Candidate atSeveral(List<Place> places, SourceEdit edit) {
        List<TreeNode> members =
                places.stream().map(place -> place.node.member()).toList();
        TreeNode member = members.stream().filter(edit::isInside).findFirst().orElse(members.get(0));
        Stream<String> failing = places.stream().flatMap(place -> place.failing.stream());
        return new Candidate(edit, member, failing.distinct().toList(), List.of());
    }

    private static List<Place> placesIn(TreeNode member, TriedDraft tried, LinesReached reach) {
        List<Place> places = new ArrayList<>();
        int failingInMember = tried.failing(reach.checksThatRun(member)).size();
        Map<Tree, List<String>> checksByStatement = new HashMap<>();
        for (TreeNode node : member.descendants().toList()) {
            TreeNode statement =
                    node.enclosing(StatementTree.class).filter(member::contains).orElse(member);
            List<String> checks =
                    checksByStatement.computeIfAbsent(statement.tree(), unused -> reach.checksThatRun(statement));
            List<String> failing = tried.failing(checks);
            if (!failing.isEmpty()) {
                List<String> passing = checks.stream().filter(tried::passes).toList();
                places.add(new Place(node, failing, passing, failing.size() >= failingInMember));
            }
        }
        return places;
    }

    // A named slip may have been made in several places, of which none helps alone.
    private static Stream<SourceEdit> repeated(List<Candidate> candidates) {
        Map<Slip, List<SourceEdit>> bySlip = candidates.stream()
                .map(Candidate::edit)
                .filter(edit ->
                        edit.slip().kind() != Slip.Kind.NAME && !edit.slip().blind())
                .collect(groupingBy(SourceEdit::slip, LinkedHashMap::new, toList()));
        return bySlip.values().stream()
                .filter(same -> same.size() > 1)
                .map(same -> SourceEdit.of(same.get(0).slip()).withAll(same));
    }
}
