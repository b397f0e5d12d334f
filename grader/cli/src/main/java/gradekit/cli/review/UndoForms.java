package gradekit.cli.review;

import gradekit.cli.course.History;
import gradekit.harness.input.BadInput;
import java.util.ArrayList;
import java.util.List;

/** Turns a form about the history into a change: undo, redo, and what to do about a row that has vanished. */
final class UndoForms {
    private UndoForms() {}

    /** Reverses the one change that the form names, if all that it did is still so. */
    static StaffChange reverse(ClassSnapshot desk, String id) {
        History.Change change = desk.staff().history().reversible().stream()
                .filter(open -> open.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadInput("That change has been taken back already."));
        List<SavedRow> saved = new ArrayList<>();
        for (History.Row row : change.added()) {
            saved.add(desk.rowsOf(desk.staff().decisionsFor(row.student())).stream()
                    .filter(now -> isSame(now, row) && !saved.contains(now))
                    .findFirst()
                    .orElseThrow(() -> changedSince(row.text())));
        }
        return new StaffChange(
                change.what(),
                saved,
                change.removed().stream().map(History.Row::row).toList(),
                new History.FileChanges(change.files().after(), change.files().before()),
                change,
                List.of());
    }

    static StaffChange putBack(SubmittedForm sent) {
        return sent.edit(
                "putting back a decision", List.of(), List.of(vanished(sent).row()));
    }

    static StaffChange dismiss(SubmittedForm sent) {
        return new StaffChange(
                "leaving a decision out",
                List.of(),
                List.of(),
                History.FileChanges.NONE,
                null,
                vanished(sent).decisions());
    }

    static BadInput changedSince(String what) {
        return new BadInput("That cannot be reversed, because this has been changed since: " + what + ".");
    }

    // A row that was confirmed or carried over to a fix since says the same, but about other code.
    private static boolean isSame(SavedRow now, History.Row then) {
        String submission = now.entry().basis().submission();
        return now.cells().file().equals(then.row().file())
                && now.identities().equals(then.decisions())
                && then.row().cells().getOrDefault("submission", submission).equalsIgnoreCase(submission);
    }

    private static History.Row vanished(SubmittedForm sent) {
        return sent.desk().staff().vanishedFor(sent.marking().id()).stream()
                .filter(row -> row.key().equals(sent.form().get("row")))
                .findFirst()
                .orElseThrow(() -> new BadInput("That has been settled already."));
    }
}
