package gradekit.cli.intake;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/**
 * What was found at the given path. Closing it closes the class's archive.
 *
 * @param remarks accounts for every entry that is nobody's submission
 */
public record Batch(Origin origin, List<Submission> submissions, List<String> remarks, Closeable source)
        implements Closeable {

    public boolean isSingle() {
        return origin == Origin.Local.SINGLE;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
