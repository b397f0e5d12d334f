package gradekit.cli.grading;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.Layout;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares a run with the last one in its folder, and refuses what would mix the two up. */
final class Changes {
    private static final int MANY_STUDENTS = 5;

    private final PreviousRun previous;
    private final ClassRun run;
    private final Map<String, Summary> before;

    Changes(PreviousRun previous, ClassRun run) {
        this.previous = previous;
        this.run = run;
        this.before =
                previous.students().stream().collect(toMap(it -> it.student().id(), it -> it));
    }

    /** Decisions are about one assignment and its whole class, so a folder that holds some takes no other. */
    void requireSameAssignment(Staff staff) {
        if (before.isEmpty() || staff.isEmpty()) {
            return;
        }
        String holds = run.request().out() + " holds decisions about ";
        if (!previous.exercises()
                .equals(run.rubric().criteria().stream()
                        .map(it -> Rubric.exerciseOf(it.id()))
                        .collect(toSet()))) {
            throw new BadInput(holds + String.join(" and ", previous.exercises())
                    + ", and this run has other exercises. Give each assignment a folder of its own, with --out.");
        }
        Set<String> now = staff.everyone().stream().map(it -> it.student().id()).collect(toSet());
        List<Summary> handedIn = previous.students().stream()
                .filter(it -> it.status() != Status.MISSING)
                .toList();
        List<String> gone = handedIn.stream()
                .map(Summary::student)
                .filter(it -> previous.handedIn().contains(it.id())
                        && !staff.handedIn().contains(it.id())
                        && Files.exists(run.request().out().resolve(Layout.json(it))))
                .map(Student::id)
                .toList();
        if (!gone.isEmpty()) {
            throw new BadInput(holds + "the whole class, and this run lacks " + listed(gone)
                    + ". Give the whole class; a single late file goes into " + Layout.REPLACEMENTS
                    + "/ID/. If someone has left, delete their folder in students/.");
        }
        // Another column may be a correction, but only if most of the work is as it was.
        boolean otherColumn = Stream.of(previous.rules(), run.rules())
                        .noneMatch(it -> it.getOrDefault(ClassRun.COLUMN, "").isEmpty())
                && otherRules().contains(ClassRun.COLUMN);
        boolean otherRules = Stream.of(ClassRun.LATE_RULE, ClassRun.COLUMN).anyMatch(otherRules()::contains);
        int needed = 1 + (otherColumn ? handedIn.size() / 2 : 0);
        long same = handedIn.stream()
                .filter(it -> now.contains(it.student().id())
                        && staff.workOf(it.student().id())
                                .read(run.request().settings())
                                .fingerprint()
                                .equals(it.original()))
                .limit(needed)
                .count();
        if (handedIn.size() >= (otherRules ? 2 : MANY_STUDENTS) && same < needed) {
            throw new BadInput(holds + "other submissions: "
                    + (same == 0
                            ? "not one is"
                            : "only " + same + " of " + handedIn.size() + (same == 1 ? " is" : " are"))
                    + " as in the last run. Give each assignment a folder of its own, with --out.");
        }
    }

    /** Refuses to regrade one student by other rules than the rest of the class, or in another class. */
    void requireSameRulesAndClass(Staff staff, Set<String> regraded) {
        if (previous.wasLost()) {
            throw notAlone("The record of the last run is damaged or gone");
        }
        if (before.isEmpty()) {
            return;
        }
        List<String> other = previous.hadPointsOf(run.rubric())
                ? previous.otherSettingsThan(run.request().settings())
                : List.of("other exercises or points");
        if (!other.isEmpty()) {
            throw notAlone("The rest of the class was graded with " + other.get(0));
        }
        if (!otherRules().isEmpty()) {
            throw notAlone("Since the last run, " + String.join(" and ", otherRules())
                    + (otherRules().size() == 1 ? " has" : " have") + " changed");
        }
        Set<String> now = staff.everyone().stream().map(it -> it.student().id()).collect(toSet());
        List<String> gone = before.keySet().stream()
                .filter(it -> !now.contains(it))
                .sorted()
                .toList();
        List<String> added = now.stream()
                .filter(it -> !before.containsKey(it) && !regraded.contains(it) && !previous.partial())
                .sorted()
                .toList();
        if (!gone.isEmpty() || !added.isEmpty()) {
            throw notAlone(
                    gone.isEmpty()
                            ? "The class now has " + listed(added) + " too"
                            : "This input lacks " + listed(gone) + ", and --student needs the whole class");
        }
    }

    /** Whether the folder still holds what was once written for these students. */
    boolean stillHolds(List<Summary> written) {
        return otherRules().isEmpty()
                && written.stream()
                        .allMatch(it -> before.containsKey(it.student().id())
                                && it.saysTheSameAs(before.get(it.student().id())));
    }

    boolean wasGraded(Student student) {
        return before.containsKey(student.id());
    }

    /** Refuses if anything has changed for a student whose reports are left alone. */
    void requireUnchanged(Summary now) {
        Summary old = before.get(now.student().id());
        if (old == null) {
            throw notAlone("The class now has " + now.student().id() + " too");
        }
        if (!old.saysTheSameAs(now)) {
            throw notAlone("Something has changed for " + now.student().id() + " too (" + why(old, now) + ")");
        }
    }

    /** Says whose result has changed and why, with the largest decrease first. */
    List<String> describe(List<Summary> now) {
        record Change(Summary old, Summary next) {}
        return now.stream()
                .flatMap(it -> Stream.ofNullable(before.get(it.student().id())).map(old -> new Change(old, it)))
                .filter(it -> !result(it.old).equals(result(it.next)))
                .sorted(comparing(it -> scoreOf(it.next).subtract(scoreOf(it.old))))
                .map(it -> it.next.student().id() + ": " + result(it.old) + " -> " + result(it.next) + " ("
                        + why(it.old, it.next) + ")")
                .toList();
    }

    private List<String> otherRules() {
        return previous.rules().keySet().stream()
                .filter(it ->
                        !Objects.equals(previous.rules().get(it), run.rules().get(it)))
                .toList();
    }

    private static BadInput notAlone(String what) {
        return new BadInput(
                what + ". Give the same input, --config and --only as then; or regrade everyone, without --student.");
    }

    private String why(Summary old, Summary now) {
        boolean sameRubric = previous.hadPointsOf(run.rubric());
        List<String> causes = new ArrayList<>();
        if (!old.submission().equals(now.submission()) || !old.original().equals(now.original())) {
            causes.add("new submission");
        }
        if (!old.decisions().equals(now.decisions())) {
            causes.add("adjustments or lateness");
        }
        if (!old.slips().equals(now.slips()) || old.slipCost().compareTo(now.slipCost()) != 0) {
            causes.add("slips");
        }
        if (causes.isEmpty() || !sameRubric) {
            causes.add(sameRubric ? "the checks or limits" : "the rubric");
        }
        String criteria = run.rubric().criteria().stream()
                .map(Rubric.Criterion::id)
                .filter(id ->
                        !text(old.points().get(id)).equals(text(now.points().get(id))))
                .limit(4)
                .map(id -> "; " + id + " " + text(old.points().get(id)) + " -> "
                        + text(now.points().get(id)))
                .collect(joining());
        return String.join(", ", causes) + criteria;
    }

    private static String listed(List<String> ids) {
        return ids.stream().limit(3).collect(joining(", "))
                + (ids.size() > 3 ? " and " + (ids.size() - 3) + " more" : "");
    }

    private static String result(Summary it) {
        return it.score() == null ? it.status().toString() : text(it.score());
    }

    private static BigDecimal scoreOf(Summary it) {
        return requireNonNullElse(it.score(), BigDecimal.ZERO);
    }

    private static String text(@Nullable BigDecimal points) {
        return points == null ? "open" : Points.text(points);
    }
}
