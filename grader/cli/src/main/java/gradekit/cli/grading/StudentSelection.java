package gradekit.cli.grading;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.OutputFolder;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Exercise;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses whom a run grades, and refuses a run that would mix its folder up with the last one. */
record StudentSelection(ClassRun run, StaffDecisions staff) {
    private static final int MANY_STUDENTS = 5;

    List<Submission> choose(OutputFolder folder) throws IOException {
        requireSameAssignment();
        String student = run.request().student();
        if (student != null) {
            Submission chosen = staff.workOf(student);
            requireSameRules(folder);
            requireOthersUnchanged(chosen);
            return List.of(chosen);
        }
        // junit.xml is made from the grades of one run.
        boolean everyone = run.request().scope() != Request.Scope.CHANGED
                || run.request().has(Request.Flag.JUNIT)
                || !otherRules().isEmpty()
                || folder.hasLostItsJournal();
        return staff.toGrade().stream()
                .filter(work -> everyone || citesARow(work) || changeOf(work).isPresent())
                .toList();
    }

    private Optional<String> changeOf(Submission work) {
        if (!new CurrentSubmission(run, staff, work).isAsBefore()) {
            return Optional.of("new submission");
        }
        boolean same =
                staff.inputsOf(work).equals(last().inputs().get(work.student().id()));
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
        if (last().students().isEmpty() || staff.isEmpty()) {
            return;
        }
        String holds = run.request().out() + " holds decisions about ";
        String cure = ". Give each assignment a folder of its own, with --out.";
        if (!last().exercises()
                .equals(run.rubric().exercises().stream().map(Exercise::id).collect(toSet()))) {
            throw new BadInput(
                    holds + String.join(" and ", last().exercises()) + ", and this run has other exercises" + cure);
        }
        List<Student> handedIn = last().students().stream()
                .filter(result -> result.status() != Status.MISSING)
                .map(Summary::student)
                .toList();
        List<String> gone = handedIn.stream()
                .filter(student -> last().handedIn().contains(student.id())
                        && !staff.handedIn().contains(student.id())
                        && Files.exists(run.request().out().resolve(OutputPaths.json(student))))
                .map(Student::id)
                .toList();
        if (!gone.isEmpty()) {
            throw new BadInput(holds + "the whole class, and this run lacks " + listed(gone)
                    + ". Give the whole class; a single late file goes into " + OutputPaths.REPLACEMENTS
                    + "/ID/. If someone has left, delete their folder in students/.");
        }
        // Another column may be a correction, but only if most of the work is as it was.
        boolean otherColumn = Stream.of(last().rules(), run.rules())
                        .noneMatch(
                                rules -> rules.getOrDefault(ClassRun.COLUMN, "").isEmpty())
                && otherRules().contains(ClassRun.COLUMN);
        boolean otherRules = Stream.of(ClassRun.LATE_RULE, ClassRun.COLUMN).anyMatch(otherRules()::contains);
        int needed = 1 + (otherColumn ? handedIn.size() / 2 : 0);
        long same = handedIn.stream()
                .filter(student -> staff.has(student.id())
                        && new CurrentSubmission(run, staff, staff.workOf(student.id())).isAsBefore())
                .limit(needed)
                .count();
        if (handedIn.size() >= (otherRules ? 2 : MANY_STUDENTS) && same < needed) {
            String few = "only " + same + " of " + handedIn.size() + (same == 1 ? " is" : " are");
            throw new BadInput(
                    holds + "other submissions: " + (same == 0 ? "not one is" : few) + " as in the last run" + cure);
        }
    }

    private void requireSameRules(OutputFolder folder) throws IOException {
        if (last().wasLost() || folder.hasLostItsJournal()) {
            throw notAlone("The record of the last run is damaged or gone");
        }
        if (last().students().isEmpty()) {
            return;
        }
        List<String> other = last().hadPointsOf(run.rubric())
                ? last().otherSettingsThan(run.settings())
                : List.of("other exercises or points");
        if (!other.isEmpty()) {
            throw notAlone("The rest of the class was graded with " + other.get(0));
        }
        // The first release did not store its rules.
        List<String> rules = last().rules().isEmpty() ? List.of(ClassRun.KIT) : otherRules();
        if (!rules.isEmpty()) {
            throw notAlone("Since the last run, " + String.join(" and ", rules) + (rules.size() == 1 ? " has" : " have")
                    + " changed");
        }
    }

    // Their reports stay as they are, so each must still be right.
    private void requireOthersUnchanged(Submission chosen) {
        List<String> gone = last().students().stream()
                .map(result -> result.student().id())
                .filter(id -> !staff.has(id))
                .toList();
        if (!gone.isEmpty()) {
            throw notAlone("This input lacks " + listed(gone) + ", and --student needs the whole class");
        }
        for (Submission work :
                staff.toGrade().stream().filter(other -> !other.equals(chosen)).toList()) {
            String id = work.student().id();
            if (staff.lastResultOf(id).isPresent()) {
                changeOf(work).ifPresent(why -> {
                    throw notAlone("Something has changed for " + id + " too (" + why + ")");
                });
            } else if (!last().students().isEmpty() && !last().partial()) {
                throw notAlone("The class now has " + id + " too");
            }
        }
    }

    private List<String> otherRules() {
        return last().rules().keySet().stream()
                .filter(rule ->
                        !Objects.equals(last().rules().get(rule), run.rules().get(rule)))
                .toList();
    }

    private PreviousRun last() {
        return staff.previous();
    }

    private static BadInput notAlone(String what) {
        return new BadInput(
                what + ". Give the same input, --config and --only as then; or regrade everyone, without --student.");
    }

    private static String listed(List<String> ids) {
        return ids.stream().limit(3).collect(joining(", "))
                + (ids.size() > 3 ? " and " + (ids.size() - 3) + " more" : "");
    }
}
