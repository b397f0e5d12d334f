package gradekit.cli.review;

import gradekit.cli.course.History;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.Points;
import gradekit.cli.score.Student;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

    /** The class after a change, and what to tell the grader. */
    record Done(ClassSnapshot desk, String text) {}

    /** Saves what a form asks for. It tells first whose scores may change. */
    static Done perform(ClassSnapshot desk, String student, Form form, Consumer<List<String>> affected)
            throws IOException {
        TomlFile.require(
                !form.text("grader").isEmpty(), "Type your name under \"Marking as\" first. Students will see it.");
        Action action = EnumUtils.getEnum(Action.class, form.get("do"));
        if (action == null) {
            throw new BadInput("There is no such action.");
        }
        // A form says how long the history was when its page was made, so the same id means the same form once more.
        History history = desk.staff().history();
        String after = form.fields()
                .getOrDefault("after", String.valueOf(history.changes().size()));
        String id =
                Fingerprint.of(student + new TreeMap<>(form.with("after", after).fields()));
        if (history.find(id).isPresent()) {
            return new Done(desk, "That was saved already.");
        }
        Optional<StudentState> before =
                student.isEmpty() ? Optional.empty() : Optional.of(StudentState.of(desk, student));
        StaffChange edit = action.edit(
                desk,
                form,
                () -> new SubmittedForm(before.orElseThrow(() -> new BadInput("Choose a student first.")), form));
        ClassSnapshot now = edit.save(desk, id, form.text("grader"));

        History.Change change = now.staff().history().find(id).orElseThrow();
        Stream<String> owners = Stream.concat(change.removed().stream(), change.added().stream())
                .map(History.Row::student);
        affected.accept(Stream.concat(
                        owners,
                        before.stream()
                                .flatMap(known -> known.graded().team().stream())
                                .map(Student::id))
                .toList());
        String effect = before.map(known -> action.effect(known, StudentState.of(now, known.id())))
                .orElse("");
        return new Done(now, PageFrame.describe(change) + "." + effect);
    }

    private StaffChange edit(ClassSnapshot desk, Form form, Supplier<SubmittedForm> sent) throws IOException {
        return switch (this) {
            case POINTS -> new MarkForms(sent.get()).points(false);
            case ALL_POINTS -> new MarkForms(sent.get()).points(true);
            case SUGGESTION -> new MarkForms(sent.get()).suggestion();
            case TIMES -> new MarkForms(sent.get()).times();
            case PARTNER -> new MarkForms(sent.get()).partner();
            case KEEP -> new MarkForms(sent.get()).keep();
            case REMOVE -> new MarkForms(sent.get()).remove();
            case COMMENT -> CommentForms.add(sent.get());
            case CHANGE -> CommentForms.change(sent.get());
            case CHANGE_FOR_EVERYONE -> CommentForms.changeForEveryone(desk, form);
            case CONFIRM -> CommentForms.confirm(sent.get());
            case FIX -> new FixForms(sent.get()).fix();
            case KEEP_FIX -> new FixForms(sent.get()).keep();
            case REMOVE_FIX -> new FixForms(sent.get()).remove();
            case PUT_BACK -> UndoForms.putBack(sent.get());
            case DISMISS -> UndoForms.dismiss(sent.get());
            case REVERSE -> UndoForms.reverse(desk, form.get("change"));
        };
    }

    // Says what became of the score, and why if a grader would expect something else.
    private String effect(StudentState before, StudentState after) {
        BigDecimal was = before.grade().soFar();
        BigDecimal is = after.grade().soFar();
        // Points that were open are not won by the save that settles them.
        boolean comparable = before.grade().undecided().compareTo(after.grade().undecided()) == 0;
        boolean same = was.compareTo(is) == 0;
        String moved =
                same || !comparable ? "" : " The points went from " + Points.text(was) + " to " + Points.text(is) + ".";
        if (after.totalIsSet() && !before.totalIsSet()) {
            boolean unmarked = after.desk().scored().stream().anyMatch(after::isUnmarked);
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
        return after.desk().run().lateRule() == null
                ? " It has no effect, because the settings have no late rule."
                : " It has no effect on the score: lateness costs the same with this date as without it.";
    }
}
