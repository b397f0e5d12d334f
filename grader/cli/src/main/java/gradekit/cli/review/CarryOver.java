package gradekit.cli.review;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import gradekit.cli.score.Decision;
import gradekit.cli.score.Decisions;
import gradekit.cli.score.Points;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Rubric;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Takes decisions along when a grader changes the code. What was said about the student's code still holds; a score for
 * what it does holds only if the checks find the same as before.
 */
record CarryOver(Marking marking, SubmittedFiles after) {
    /** Returns the rows that still hold, each with what it says afterwards. */
    Map<DecisionRow, DecisionRow> rows() {
        Map<DecisionRow, DecisionRow> kept = new LinkedHashMap<>();
        marking.decisions().stream()
                .filter(it -> !it.isAboutTheStudent())
                .collect(groupingBy(marking::rowOf, LinkedHashMap::new, toList()))
                .forEach((row, decisions) -> {
                    if (decisions.stream().allMatch(this::stillHolds)) {
                        placeOf(decisions.get(0))
                                .ifPresent(place -> kept.put(
                                        row,
                                        row.with(place)
                                                .with(Map.of(
                                                        "submission",
                                                        marking.work().fingerprintOf(after)))));
                    }
                });
        return kept;
    }

    private boolean stillHolds(Decision row) {
        boolean manual = marking.run().rubric().criteria().stream()
                .anyMatch(it -> it.manual() && it.id().equals(row.topic()));
        return !marking.isStale(row)
                && (manual
                        || row.entry().line() != null
                        || !row.isAboutPoints()
                        || (!row.topic().equals(Decisions.TOTAL)
                                && results(row, after)
                                        .equals(results(row, marking.graded().files()))));
    }

    // These are the points of the row's whole exercise. The outcomes are stored, so no code runs twice.
    private List<String> results(Decision row, SubmittedFiles files) {
        return marking
                .run()
                .grader()
                .grade(marking.run().workers().first(), marking.student(), files)
                .criteria()
                .stream()
                .filter(it -> Rubric.exerciseOf(it.id()).equals(Rubric.exerciseOf(row.topic())))
                .flatMap(it -> Stream.of(it.earned(), it.undecided(), it.wonByEdits()))
                .map(Points::text)
                .toList();
    }

    // A comment whose line is deleted has no place, and stays with the earlier version.
    private Optional<Map<String, String>> placeOf(Decision row) {
        SourceLine at = row.entry().line();
        if (at == null) {
            return Optional.of(Map.of());
        }
        CodeLines edited = CodeLines.of(at, after);
        return CodeLines.of(at, marking.graded().files())
                .numberIn(edited, at.number())
                .map(edited::cellsAt);
    }
}
