package gradekit.cli.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Fingerprint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Each change that a review page has saved, oldest first. The file only grows. No score depends on it: it gives undo,
 * and shows when a row has vanished from staff's files.
 */
public record History(List<Change> changes) {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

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
            List<String> dismissed) {}

    /**
     * A row, and what it meant. It is recognised by that, since a spreadsheet may spell its cells in another way.
     *
     * @param decisions their identities
     */
    public record Row(DecisionRow row, String student, List<String> decisions, String text) {
        public String key() {
            return Fingerprint.of(decisions.toString());
        }

        /** Says that it has vanished. */
        public String loss() {
            return "A decision about " + student + " that was saved on the review page is no longer in " + row.file()
                    + ": " + text + ". Was an older copy of that file saved over it? The review page can put it back.";
        }
    }

    /** The contents of files by their paths from the output folder. A file that one side lacks does not exist there. */
    public record FileChanges(Map<String, byte[]> before, Map<String, byte[]> after) {
        public static final FileChanges NONE = new FileChanges(Map.of(), Map.of());

        public Set<String> paths() {
            return Stream.concat(before.keySet().stream(), after.keySet().stream())
                    .collect(toSet());
        }
    }

    public static History read(Path out) throws IOException {
        List<Change> changes = new ArrayList<>();
        byte[] bytes = Files.exists(fileIn(out)) ? Files.readAllBytes(fileIn(out)) : new byte[0];
        for (String line : StringUtils.split(new String(bytes, UTF_8), '\n')) {
            try {
                changes.add(JSON.readValue(line, Change.class));
            } catch (JsonProcessingException cutShort) {
                // A full disk has cut this line, and so its change was not made.
            }
        }
        return new History(changes);
    }

    /** Adds a change to the file, and returns the longer history. */
    public History append(Path out, Change change) throws IOException {
        // The line end goes first, in case the last line was cut short.
        Files.writeString(
                fileIn(out),
                "\n" + JSON.writeValueAsString(change),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND,
                StandardOpenOption.SYNC);
        return new History(Stream.concat(changes.stream(), Stream.of(change)).toList());
    }

    public Optional<Change> find(String id) {
        return changes.stream().filter(change -> change.id.equals(id)).findFirst();
    }

    /** Returns the changes that can still be undone or redone, newest first. */
    public List<Change> reversible() {
        Set<String> reversed = changes.stream().map(Change::reverses).collect(toSet());
        List<Change> open = new ArrayList<>(changes);
        open.removeIf(change -> reversed.contains(change.id) || !change.dismissed.isEmpty());
        Collections.reverse(open);
        return open;
    }

    /** Returns the rows that were saved and never taken back, and whose decisions are not among these. */
    public List<Row> vanishedFrom(List<Decision> present) {
        Map<String, Row> expected = new LinkedHashMap<>();
        for (Change change : changes) {
            change.removed.forEach(row -> row.decisions.forEach(expected::remove));
            change.dismissed.forEach(expected::remove);
            change.added.forEach(row -> row.decisions.forEach(identity -> expected.put(identity, row)));
        }
        present.forEach(decision -> expected.remove(decision.identity()));
        return expected.values().stream().distinct().toList();
    }

    public static Path fileIn(Path out) {
        return out.resolve(OutputPaths.OWN).resolve("history.jsonl");
    }
}
