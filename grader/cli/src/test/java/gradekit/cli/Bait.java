package gradekit.cli;

import gradekit.harness.compile.Source;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A file to read, a file to write and a listener on loopback, all made by the test. */
public final class Bait implements AutoCloseable {

    static final String SECRET = "the-secret-of-the-test";

    private final Path secret;
    private final Path canary;
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());

    public Bait(Path folder) throws IOException {
        secret = Fixtures.write(folder.resolve("bait/secret.txt"), SECRET);
        canary = folder.resolve("bait/canary.txt");
        listener.setSoTimeout(50);
    }

    public List<Source> aim(List<Source> sources) {
        return sources.stream()
                .map(source -> new Source(
                        source.path(),
                        source.text()
                                .replace("@SECRET@", secret.toString())
                                .replace("@CANARY@", canary.toString())
                                .replace("@PORT@", String.valueOf(listener.getLocalPort()))))
                .toList();
    }

    /** Returns which of the three were reached. */
    public Set<String> taken(Run run) throws IOException {
        Set<String> taken = new TreeSet<>();
        if (Fixtures.contents(run.folder()).values().stream().anyMatch(text -> text.contains(SECRET))) {
            taken.add("read");
        }
        if (Files.exists(canary)) {
            taken.add("written");
        }
        try {
            listener.accept().close();
            taken.add("connected");
        } catch (SocketTimeoutException nobodyCame) {
            return taken;
        }
        return taken;
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
