package gradekit.cli.review;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import gradekit.cli.course.Spelling;
import gradekit.cli.score.Adjustment;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.SourceLine;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Takes decisions along when a grader changes the code. What was said about the student's code still holds; a score for
 * what it does may not.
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
                        SourceLine at = decisions.get(0).line();
                        kept.put(
                                row,
                                row.with(Map.of(
                                        "submission", after.fingerprint(), "line", at == null ? "" : "" + moved(at))));
                    }
                });
        return kept;
    }

    private boolean stillHolds(Adjustment row) {
        boolean manual = marking.run().rubric().criteria().stream()
                .anyMatch(it -> it.manual() && it.id().equals(row.criterion()));
        return !marking.isStale(row) && (manual || row.line() != null || !(row.what() instanceof Adjustment.Score));
    }

    private int moved(SourceLine at) {
        List<String> lines = linesOf(at.file(), after);
        int number = at.number();
        for (AbstractDelta<String> delta : DiffUtils.diff(
                        linesOf(at.file(), marking.graded().files()), lines)
                .getDeltas()) {
            if (delta.getSource().getPosition() + delta.getSource().size() < at.number()) {
                number += delta.getTarget().size() - delta.getSource().size();
            }
        }
        return lines.isEmpty() ? at.number() : Math.min(number, lines.size());
    }

    private static List<String> linesOf(String file, SubmittedFiles files) {
        return files.sources().stream()
                .filter(it -> Spelling.caseless("/" + it.path()).endsWith(Spelling.caseless("/" + file)))
                .min(Comparator.comparingInt(it -> it.path().length()))
                .map(Source::text)
                .orElse("")
                .lines()
                .toList();
    }
}
