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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A grader's edit of one file. What was said about the student's code still holds after it; a score for what it does may not. */
record Fix(Marking marking, Source file, String text) {
    /** Returns the rows that carry over, each with what it says afterwards. */
    Map<DecisionRow, DecisionRow> rowsThatStillHold() {
        String submission = SubmittedFiles.of(marking.sources().stream()
                        .map(it -> it.equals(file) ? new Source(it.path(), text) : it)
                        .filter(it -> !it.text().isEmpty())
                        .toList())
                .fingerprint();
        Map<DecisionRow, DecisionRow> kept = new LinkedHashMap<>();
        marking.decisions().stream()
                .filter(it -> !it.isAboutTheStudent())
                .collect(groupingBy(marking::rowOf, LinkedHashMap::new, toList()))
                .forEach((row, decisions) -> {
                    if (decisions.stream().allMatch(this::stillHolds)) {
                        SourceLine at = decisions.get(0).line();
                        kept.put(
                                row,
                                row.with(Map.of("submission", submission, "line", at == null ? "" : "" + moved(at))));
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
        List<String> lines = text.lines().toList();
        int number = at.number();
        if (Spelling.caseless("/" + file.path()).endsWith(Spelling.caseless("/" + at.file()))) {
            for (AbstractDelta<String> delta :
                    DiffUtils.diff(file.text().lines().toList(), lines).getDeltas()) {
                if (delta.getSource().getPosition() + delta.getSource().size() < at.number()) {
                    number += delta.getTarget().size() - delta.getSource().size();
                }
            }
            number = Math.min(number, lines.size());
        }
        return number;
    }
}
