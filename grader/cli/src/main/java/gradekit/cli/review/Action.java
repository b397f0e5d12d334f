package gradekit.cli.review;

import gradekit.cli.grading.StaffDecisions;
import gradekit.cli.score.Points;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.EnumUtils;

/** What a form can ask for. Its button sends the name as the field {@code do}. */
enum Action {
    POINTS,
    ALL_POINTS,
    SUGGESTION,
    TIMES,
    PARTNER,
    KEEP,
    COMMENT,
    CHANGE,
    CHANGE_FOR_EVERYONE,
    CONFIRM,
    REMOVE,
    FIX,
    KEEP_FIX,
    REMOVE_FIX,
    PUT_BACK,
    DISMISS,
    REVERSE;

    static Action of(Form form) {
        Action action = EnumUtils.getEnum(Action.class, form.get("do"));
        if (action == null) {
            throw new BadInput("There is no such action.");
        }
        return action;
    }

    StaffChange changeFor(StaffDecisions staff, Optional<StudentState> about, Form form) throws IOException {
        Supplier<StudentState> student = () -> about.orElseThrow(() -> new BadInput("Choose a student first."));
        return switch (this) {
            case POINTS, ALL_POINTS -> new MarkForms(student.get(), form).points(this == ALL_POINTS);
            case SUGGESTION -> new MarkForms(student.get(), form).suggestion();
            case TIMES -> new MarkForms(student.get(), form).times();
            case PARTNER -> new MarkForms(student.get(), form).partner();
            case KEEP -> new MarkForms(student.get(), form).keep();
            case REMOVE -> new MarkForms(student.get(), form).remove();
            case PUT_BACK -> new MarkForms(student.get(), form).putBack();
            case DISMISS -> new MarkForms(student.get(), form).dismiss();
            case COMMENT -> new CommentForms(student.get(), form).add();
            case CHANGE -> new CommentForms(student.get(), form).reword();
            case CONFIRM -> new CommentForms(student.get(), form).confirm();
            case CHANGE_FOR_EVERYONE -> CommentForms.rewordForEveryone(staff, form);
            case FIX -> new FixForms(student.get(), form).fix();
            case KEEP_FIX -> new FixForms(student.get(), form).keep();
            case REMOVE_FIX -> new FixForms(student.get(), form).remove();
            case REVERSE -> StaffChange.reversing(staff, form.get("change"));
        };
    }

    /** Says what became of the score, and why if a grader would expect something else. */
    String effect(StudentState before, StudentState after) {
        BigDecimal was = before.grade().soFar();
        BigDecimal is = after.grade().soFar();
        // Points that were open are not won by the save that settles them.
        boolean comparable = before.grade().undecided().compareTo(after.grade().undecided()) == 0;
        boolean same = was.compareTo(is) == 0;
        String moved =
                same || !comparable ? "" : " The points went from " + Points.text(was) + " to " + Points.text(is) + ".";
        if (after.totalIsSet() && !before.totalIsSet()) {
            boolean unmarked = after.staff().run().scoredTopics().stream().anyMatch(after::isUnmarked);
            return moved + " The total is now set by hand, so marks and extensions will not change it."
                    + (unmarked ? " The marking is not done yet, so the student stays in the queue." : "");
        }
        if (!same || !List.of(POINTS, ALL_POINTS, COMMENT, TIMES, FIX).contains(this)) {
            return moved;
        }
        if (after.totalIsSet()) {
            return " The score stays as it is, because the total is set by hand.";
        }
        if (this != TIMES || before.grade().status() != after.grade().status()) {
            return "";
        }
        return after.staff().run().settings().late() == null
                ? " It has no effect, because the settings have no late rule."
                : " It has no effect on the score: lateness costs the same with this date as without it.";
    }
}
