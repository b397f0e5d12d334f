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
    record Done(Desk desk, String text) {}

    /** Saves what a form asks for. It tells first whose scores may change. */
    static Done perform(Desk desk, String student, Form form, Consumer<List<String>> affected) throws IOException {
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
        Optional<Marking> before = student.isEmpty() ? Optional.empty() : Optional.of(Marking.of(desk, student));
        Edit edit = action.edit(
                desk, form, () -> new Sent(before.orElseThrow(() -> new BadInput("Choose a student first.")), form));
        Desk now = edit.save(desk, id, form.text("grader"));

        History.Change change = now.staff().history().find(id).orElseThrow();
        Stream<String> owners = Stream.concat(change.removed().stream(), change.added().stream())
                .map(History.Row::student);
        affected.accept(Stream.concat(
                        owners,
                        before.stream()
                                .flatMap(known -> known.graded().team().stream())
                                .map(Student::id))
                .toList());
        String effect = before.map(known -> action.effect(known, Marking.of(now, known.id())))
                .orElse("");
        return new Done(now, Frame.describe(change) + "." + effect);
    }

    private Edit edit(Desk desk, Form form, Supplier<Sent> sent) throws IOException {
        return switch (this) {
            case POINTS -> new Marks(sent.get()).points(false);
            case ALL_POINTS -> new Marks(sent.get()).points(true);
            case SUGGESTION -> new Marks(sent.get()).suggestion();
            case TIMES -> new Marks(sent.get()).times();
            case PARTNER -> new Marks(sent.get()).partner();
            case KEEP -> new Marks(sent.get()).keep();
            case REMOVE -> new Marks(sent.get()).remove();
            case COMMENT -> Comments.add(sent.get());
            case CHANGE -> Comments.change(sent.get());
            case CHANGE_FOR_EVERYONE -> Comments.changeForEveryone(desk, form);
            case CONFIRM -> Comments.confirm(sent.get());
            case FIX -> new Fixes(sent.get()).fix();
            case KEEP_FIX -> new Fixes(sent.get()).keep();
            case REMOVE_FIX -> new Fixes(sent.get()).remove();
            case PUT_BACK -> Undo.putBack(sent.get());
            case DISMISS -> Undo.dismiss(sent.get());
            case REVERSE -> Undo.reverse(desk, form.get("change"));
        };
    }

    // Says what became of the score, and why if a grader would expect something else.
    private String effect(Marking before, Marking after) {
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
