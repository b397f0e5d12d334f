package gradekit.harness.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.criteria.SourceCheck;
import gradekit.harness.outcome.Evidence;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Optional;

/** One end of the pipes between the grader and a worker. */
public final class Wire {

    /** Reads and writes jobs, messages and all that is in them. */
    public static final ObjectMapper JSON = JsonMapper.builder()
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .registerSubtypes(Message.class.getPermittedSubclasses())
            .registerSubtypes(Job.Task.class.getPermittedSubclasses())
            .registerSubtypes(Evidence.class.getPermittedSubclasses())
            .registerSubtypes(RubricCheck.class.getPermittedSubclasses())
            .registerSubtypes(SourceCheck.class.getPermittedSubclasses())
            .build();

    // Sets a message apart from anything that the JVM itself may print.
    private static final String MARK = "\u001e";

    private final BufferedReader in;
    private final Writer out;
    private String lastOtherLine = "";

    public Wire(InputStream in, OutputStream out) {
        this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    }

    public synchronized void send(Object value) throws IOException {
        queue(value);
        out.flush();
    }

    /** Lets a value travel with the next one that is sent. */
    public synchronized void queue(Object value) throws IOException {
        out.write("\n" + MARK + JSON.writeValueAsString(value) + "\n");
    }

    /** Waits for the next value. There is none once the other end has gone. */
    public <T> Optional<T> receive(Class<T> type) throws IOException {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (line.startsWith(MARK)) {
                return Optional.of(JSON.readValue(line.substring(MARK.length()), type));
            }
            lastOtherLine = line.isBlank() ? lastOtherLine : line;
        }
        return Optional.empty();
    }

    /** Returns the last line that was no message. If a JVM cannot start, it says why. */
    public String lastOtherLine() {
        return lastOtherLine;
    }
}
