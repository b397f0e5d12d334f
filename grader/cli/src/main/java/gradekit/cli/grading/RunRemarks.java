package gradekit.cli.grading;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Enrolment;
import gradekit.cli.score.Decision;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.score.SubmittedFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a run tells staff about the download and their decisions: what it has read, and what may be an oversight. */
record RunRemarks(ClassRun run, StaffDecisions staff) {

    List<String> all() {
        List<String> remarks = new ArrayList<>(run.batch().remarks());
        run.enrolment().map(Enrolment::remarks).ifPresent(remarks::addAll);
        LateRule late = run.settings().late();
        if (late != null) {
            List<SubmissionInfo> infos =
                    run.everyone().stream().map(Submission::info).toList();
            late.remark(run.batch().submissions().size(), infos).ifPresent(remarks::add);
        }
        // The newcomers stand at the end of the class.
        for (Submission newcomer :
                staff.everyone().subList(run.everyone().size(), staff.everyone().size())) {
            remarks.add(
                    newcomer.student().id() + " is not in the download, and was added for a replacement or a partner.");
        }
        for (Decision decision : staff.decisions()) {
            if (decision.topic().equals(Decision.PARTNER) && hasOtherWork(decision)) {
                remarks.add(decision.student() + " gets the grade of " + decision.value()
                        + ", but has handed in other work, which was not graded (" + decision.place() + ").");
            }
        }
        remarks.add(whatWasRead());
        if (staff.previous().wasLost() && !staff.isEmpty()) {
            remarks.add("The record of the last run is damaged or gone."
                    + " Each decision that does not name its submission goes back to review.");
        }
        // A student who has left the class has no page on which to settle this, so it is said only once.
        staff.vanished().stream()
                .filter(row -> staff.has(row.student())
                        || staff.lastResultOf(row.student()).isPresent())
                .forEach(row -> remarks.add(row.loss()));
        return remarks;
    }

    private boolean hasOtherWork(Decision pairing) {
        SubmittedFiles own = staff.submissionOf(pairing.student()).read(run.settings());
        SubmittedFiles graded = staff.submissionOf(pairing.value()).read(run.settings());
        return !own.isEmpty() && !own.fingerprintOfAll().equals(graded.fingerprintOfAll());
    }

    private String whatWasRead() {
        Map<String, Long> counts =
                staff.decisions().stream().collect(groupingBy(row -> row.place().file(), counting()));
        String files = staff.tables().keySet().stream()
                .map(file -> run.out().relativize(file) + " (" + counts.getOrDefault(file.toString(), 0L) + ")")
                .collect(joining(", "));
        int count = staff.decisions().size();
        String replaced = String.join(", ", staff.replaced());
        String decisions = "Read " + count + (count == 1 ? " decision" : " decisions") + " from " + files + ".";
        if (files.isEmpty()) {
            decisions =
                    "Staff have saved no marks or extensions in " + run.out().resolve(OutputPaths.ADJUSTMENTS) + ".";
        }
        return replaced.isEmpty() ? decisions : decisions + " Read replacements for " + replaced + ".";
    }
}
