package gradekit.cli.grading;

import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.MisplacedDecisions;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.StudentIds;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Scorer;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Exercise;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Chooses whom a run grades, and refuses a run that would mix its folder up with the last one. */
record StudentSelection(ClassRun run, StaffDecisions staff, PreviousRun last) {
    private static final int MANY_STUDENTS = 5;

    List<Submission> choose(OutputFolder folder) throws IOException {
        MisplacedDecisions.requireNone(
                run.out(),
                run.request().input(),
                new StudentIds(staff.students()),
                run.settings().codePage());
        requireSameAssignment();
        String student = run.request().student();
        if (student != null) {
            Submission chosen = staff.workOf(student);
            requireSameRules(folder);
            requireOthersUnchanged(chosen);
            return List.of(chosen);
        }
        // junit.xml cannot be updated in part, so a run that writes it grades everyone.
        boolean everyone = run.request().scope() != Request.Scope.CHANGED
                || run.request().has(Request.Flag.JUNIT)
                || !run.rules().changedSince(last).isEmpty()
                || folder.hasLostItsJournal();
        return staff.toGrade().stream()
                .filter(work -> everyone || citesARow(work) || changeOf(work).isPresent())
                .toList();
    }

    private Optional<String> changeOf(Submission work) {
        if (!new CurrentSubmission(staff, work).isAsBefore()) {
            return Optional.of("new submission");
        }
        boolean same =
                staff.inputsOf(work).equals(last.inputs().get(work.student().id()));
        return same ? Optional.empty() : Optional.of("adjustments or lateness");
    }

    // A question names a row by its number, which changes when a row above it goes.
    private boolean citesARow(Submission work) {
        return staff.lastResultOf(work.student().id()).stream()
                .flatMap(result -> result.questions().stream())
                .anyMatch(question -> !question.rows().isEmpty());
    }

    // Decisions are about one assignment and its whole class, so a folder that holds some takes no other.
    private void requireSameAssignment() {
        if (last.students().isEmpty() || staff.isEmpty()) {
            return;
        }
        String holds = run.out() + " holds decisions about ";
        String cure = ". Give each assignment a folder of its own, with --out.";
        if (!last.exercises()
                .equals(run.rubric().exercises().stream().map(Exercise::id).collect(toSet()))) {
            throw new BadInput(
                    holds + String.join(" and ", last.exercises()) + ", and this run has other exercises" + cure);
        }
        List<Student> handedIn = last.students().stream()
                .filter(result -> result.status() != Status.MISSING)
                .map(Summary::student)
                .toList();
        List<String> gone = handedIn.stream()
                .filter(student -> last.handedIn().contains(student.id())
                        && !staff.handedIn().contains(student.id())
                        && Files.exists(run.out().resolve(OutputPaths.json(student))))
                .map(Student::id)
                .toList();
        if (!gone.isEmpty()) {
            throw new BadInput(holds + "the whole class, and this run lacks " + Scorer.firstFew(gone)
                    + ". Give the whole class; a single late file goes into " + OutputPaths.REPLACEMENTS
                    + "/ID/. If someone has left, delete their folder in students/.");
        }
        // Another column may be a correction, but only if most of the work is as it was.
        List<String> changed = run.rules().changedSince(last);
        boolean otherColumn = changed.contains(ClassRules.COLUMN)
                && !run.rules().get(ClassRules.COLUMN).isEmpty()
                && !"".equals(last.rules().get(ClassRules.COLUMN));
        boolean otherRules = changed.contains(ClassRules.LATE_RULE) || changed.contains(ClassRules.COLUMN);
        int needed = 1 + (otherColumn ? handedIn.size() / 2 : 0);
        long same = handedIn.stream()
                .filter(student -> staff.has(student.id())
                        && new CurrentSubmission(staff, staff.workOf(student.id())).isAsBefore())
                .limit(needed)
                .count();
        if (handedIn.size() >= (otherRules ? 2 : MANY_STUDENTS) && same < needed) {
            String few = "only " + same + " of " + handedIn.size() + (same == 1 ? " is" : " are");
            throw new BadInput(
                    holds + "other submissions: " + (same == 0 ? "not one is" : few) + " as in the last run" + cure);
        }
    }

    private void requireSameRules(OutputFolder folder) throws IOException {
        if (last.wasLost() || folder.hasLostItsJournal()) {
            throw notAlone("The record of the last run is damaged or gone");
        }
        if (last.students().isEmpty()) {
            return;
        }
        Optional<String> other = last.hadPointsOf(run.rubric())
                ? last.otherSettingThan(run.settings())
                : Optional.of("other exercises or points");
        if (other.isPresent()) {
            throw notAlone("The rest of the class was graded with " + other.get());
        }
        // The first release did not store its rules.
        List<String> rules =
                last.rules().isEmpty() ? List.of(ClassRules.KIT) : run.rules().changedSince(last);
        if (!rules.isEmpty()) {
            throw notAlone("Since the last run, " + String.join(" and ", rules) + (rules.size() == 1 ? " has" : " have")
                    + " changed");
        }
    }

    // With --student, the other students' reports are not written again, so each must still be right.
    private void requireOthersUnchanged(Submission chosen) {
        List<String> gone = last.students().stream()
                .map(Summary::id)
                .filter(id -> !staff.has(id))
                .toList();
        if (!gone.isEmpty()) {
            throw notAlone("This input lacks " + Scorer.firstFew(gone) + ", and --student needs the whole class");
        }
        List<Submission> others = new ArrayList<>(staff.toGrade());
        others.remove(chosen);
        for (Submission work : others) {
            String id = work.student().id();
            if (staff.lastResultOf(id).isPresent()) {
                changeOf(work).ifPresent(why -> {
                    throw notAlone("Something has changed for " + id + " too (" + why + ")");
                });
            } else if (!last.students().isEmpty() && !last.partial()) {
                throw notAlone("The class now has " + id + " too");
            }
        }
    }

    private static BadInput notAlone(String what) {
        return new BadInput(
                what + ". Give the same input, --config and --only as then; or regrade everyone, without --student.");
    }
}
