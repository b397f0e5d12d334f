package gradekit.cli.course;

import static java.util.stream.Collectors.toSet;

import gradekit.cli.score.Fingerprint;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Each change that a review page has saved, oldest first. The file only grows. No score depends on it: it gives undo,
 * and shows when a row has vanished from staff's files.
 */
public record History(List<Change> changes) {
    /**
     * Who changed what, and when.
     *
     * @param id the same for a form that is sent twice
     * @param what its name, as in "Undo the comment for Ann"
     * @param reverses the id of the change that it undoes or redoes; empty if there is none
     * @param isUndo whether reversing it is a redo
     * @param files the replaced files before and after it
     * @param rivals the decisions that stayed on the topics of those that it removed
     * @param dismissed vanished decisions that a person has agreed to do without
     */
    public record Change(
            String id,
            String time,
            String grader,
            String what,
            String reverses,
            boolean isUndo,
            List<Row> removed,
            List<Row> added,
            FileChanges files,
            Set<String> rivals,
            List<String> dismissed) {
        /** Says what was done, as in "Undid the comment for Ann". */
        public String describe() {
            if (reverses.isEmpty()) {
                return "Saved " + what;
            }
            return (isUndo ? "Undid " : "Redid ") + what;
        }

        /** Returns the word for reversing it. */
        public String opposite() {
            return isUndo ? "Redo" : "Undo";
        }
    }

    /**
     * A row, and what it meant. It is recognised by that, since a spreadsheet may spell its cells in another way.
     *
     * @param decisions their identities
     */
    public record Row(DecisionRow row, String student, List<String> decisions, String text) {
        public String key() {
            return Fingerprint.of(decisions.toString());
        }

        /** Whether it is that row. One that was confirmed or carried over to a fix says the same, but about other code. */
        public boolean isStill(SavedRow now) {
            String submission = now.first().basis().submission();
            return now.cells().file().equals(row.file())
                    && now.identities().equals(decisions)
                    && row.cells().getOrDefault("submission", submission).equalsIgnoreCase(submission);
        }

        /** Says that it has vanished. */
        public String loss() {
            return "A decision about " + student + " that was saved on the review page is no longer in " + row.file()
                    + ": " + text + ". Was an older copy of that file saved over it? The review page can put it back.";
        }
    }

    /** The contents of files by their paths from the output folder. A file that one side lacks does not exist there. */
    public record FileChanges(Map<String, byte[]> before, Map<String, byte[]> after) {
        public Set<String> paths() {
            return Stream.concat(before.keySet().stream(), after.keySet().stream())
                    .collect(toSet());
        }
    }

    public Optional<Change> find(String id) {
        return changes.stream().filter(change -> change.id.equals(id)).findFirst();
    }

    /** Whether a change can still be undone or redone. */
    public boolean isReversible(Change change) {
        return change.dismissed.isEmpty() && changes.stream().noneMatch(later -> later.reverses.equals(change.id));
    }

    /** Returns the rows that were saved and never taken back, and that are not among these. */
    public List<Row> vanishedFrom(Collection<SavedRow> present) {
        Map<String, Row> expected = new LinkedHashMap<>();
        for (Change change : changes) {
            change.removed.forEach(row -> row.decisions.forEach(expected::remove));
            change.dismissed.forEach(expected::remove);
            change.added.forEach(row -> row.decisions.forEach(identity -> expected.put(identity, row)));
        }
        present.forEach(row -> row.identities().forEach(expected::remove));
        // A row that is still there can mean something else now, as a time does in another time zone.
        return expected.values().stream()
                .distinct()
                .filter(saved -> present.stream().noneMatch(row -> row.cells().equals(saved.row)))
                .toList();
    }
}
