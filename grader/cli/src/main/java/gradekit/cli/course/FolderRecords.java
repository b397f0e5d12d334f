package gradekit.cli.course;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gradekit.harness.input.BadInput;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;

/**
 * The grader's own records in output folders: the last run, and the history. Every call reads the file, but parses only
 * what it has not seen before, because the review page needs both records for each save.
 */
public final class FolderRecords {
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private final Map<Path, Parsed> runs = new HashMap<>();
    private final List<History.Change> changes = new ArrayList<>();
    private ByteBuffer parsedHistory = ByteBuffer.allocate(0);

    private record Parsed(ByteBuffer bytes, PreviousRun run) {}

    /** If a run has been here and its record is gone or damaged, the result {@link PreviousRun#wasLost}. */
    public synchronized PreviousRun lastRun(Path folder) throws IOException {
        if (!PreviousRun.isIn(folder)) {
            return PreviousRun.empty(OutputPaths.holdsReports(folder));
        }
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(folder.resolve(OutputPaths.LAST_RUN)));
        Parsed known = runs.get(folder);
        if (known == null || !known.bytes.equals(bytes)) {
            known = new Parsed(bytes, parse(bytes.array(), folder));
            runs.put(folder, known);
        }
        return known.run;
    }

    public void save(PreviousRun run, OutputFolder folder) throws IOException {
        byte[] bytes = JSON.writeValueAsBytes(run);
        synchronized (this) {
            folder.writeRecord(OutputPaths.LAST_RUN, bytes);
            runs.put(folder.root(), new Parsed(ByteBuffer.wrap(bytes), run));
        }
    }

    public synchronized History history(Path folder) throws IOException {
        Path file = folder.resolve(OutputPaths.HISTORY);
        byte[] bytes = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
        int start = parsedHistory.limit();
        if (start > bytes.length || !parsedHistory.equals(ByteBuffer.wrap(bytes, 0, start))) {
            start = 0;
            changes.clear();
        }
        parsedHistory = ByteBuffer.wrap(bytes, 0, start);
        while (start < bytes.length) {
            int lineEnd = ArrayUtils.indexOf(bytes, (byte) '\n', start + 1);
            int end = lineEnd < 0 ? bytes.length : lineEnd;
            try {
                changes.add(JSON.readValue(bytes, start, end - start, History.Change.class));
                parsedHistory.limit(end);
            } catch (JsonProcessingException | CharConversionException cutShort) {
                // The line is still being written, or a full disk has cut it, so its change is not made.
            }
            start = end;
        }
        return new History(List.copyOf(changes));
    }

    public static void append(Path folder, History.Change change) throws IOException {
        // The line end goes first, in case the last line was cut short.
        String line = "\n" + JSON.writeValueAsString(change);
        Files.writeString(folder.resolve(OutputPaths.HISTORY), line, CREATE, APPEND, SYNC);
    }

    private static PreviousRun parse(byte[] bytes, Path folder) throws IOException {
        try {
            JsonNode tree = JSON.readTree(bytes);
            if (tree.path("format").asInt() > PreviousRun.FORMAT) {
                throw new BadInput(
                        folder + " was written by a newer kit. Update this one, or choose another folder with --out.");
            }
            return tree.isObject() ? JSON.treeToValue(tree, PreviousRun.class) : PreviousRun.empty(true);
        } catch (JsonProcessingException | CharConversionException damaged) {
            return PreviousRun.empty(true);
        }
    }
}
