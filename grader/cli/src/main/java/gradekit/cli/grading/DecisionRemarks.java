package gradekit.cli.grading;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.score.Decision;
import gradekit.cli.score.SubmittedFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a run tells staff about their decisions: what it has read, and what looks like an oversight. */
record DecisionRemarks(ClassRun run, StaffDecisions staff) {

    List<String> all() {
        List<String> remarks = new ArrayList<>();
        staff.newcomers()
                .forEach(id ->
                        remarks.add(id + " is not in the download, and was added for a replacement or a partner."));
        staff.decisions().stream()
                .filter(row -> row instanceof Decision.Partner && hasOtherWork(row))
                .forEach(row -> remarks.add(row.entry().student() + " gets the grade of " + row.value()
                        + ", but has handed in other work, which was not graded ("
                        + row.entry().place() + ")."));
        remarks.add(whatWasRead());
        if (staff.previous().wasLost() && !staff.isEmpty()) {
            remarks.add(
                    "The record of the last run is damaged or gone. Each decision that does not name its submission goes back to review.");
        }
        // A student who has left the class has no page on which to settle this, so it is said only once.
        staff.vanished().stream()
                .filter(row -> staff.has(row.student())
                        || staff.lastResultOf(row.student()).isPresent())
                .forEach(row -> remarks.add(row.loss()));
        return remarks;
    }

    private boolean hasOtherWork(Decision pairing) {
        SubmittedFiles own = staff.submissionOf(pairing.entry().student()).read(run.settings());
        SubmittedFiles graded = staff.submissionOf(pairing.value()).read(run.settings());
        return !own.isEmpty() && !own.fingerprintOfAll().equals(graded.fingerprintOfAll());
    }

    private String whatWasRead() {
        Path out = run.request().out();
        Map<String, Long> byFile = staff.decisions().stream()
                .collect(groupingBy(row -> row.entry().place().file(), counting()));
        String files = staff.tables().stream()
                .map(table -> out.relativize(table.file()) + " ("
                        + byFile.getOrDefault(table.file().toString(), 0L) + ")")
                .collect(joining(", "));
        int count = staff.decisions().size();
        return "Read " + count + (count == 1 ? " decision" : " decisions") + " from "
                + (files.isEmpty() ? out.resolve(OutputPaths.ADJUSTMENTS) : files)
                + (staff.replaced().isEmpty()
                        ? "."
                        : ", and replacements for " + String.join(", ", staff.replaced()) + ".");
    }
}
