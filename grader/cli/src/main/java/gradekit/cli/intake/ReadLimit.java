package gradekit.cli.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/** How much may still be read for one submission, or for the listing of a whole class. */
final class ReadLimit {

    static final int MB = 1 << 20;

    private final int mostEntries;
    private final long mostBytes;
    private int entries;
    private long bytes;

    /** A limit has been passed. The message names it. */
    static final class Exceeded extends IOException {

        private static final long serialVersionUID = 1L;

        Exceeded(String message) {
            super(message);
        }
    }

    private ReadLimit(int mostEntries, long mostBytes) {
        this.mostEntries = mostEntries;
        this.mostBytes = mostBytes;
    }

    static ReadLimit forSubmission() {
        return new ReadLimit(20_000, 200L * MB);
    }

    static ReadLimit forClass() {
        return new ReadLimit(2_000_000, 2000L * MB);
    }

    void countEntry() throws Exceeded {
        if (++entries > mostEntries) {
            throw new Exceeded(String.format(Locale.ROOT, "it holds more than %,d files and folders", mostEntries));
        }
    }

    void countBytes(long more) throws Exceeded {
        bytes += Math.min(Math.max(0, more), mostBytes + 1);
        if (bytes > mostBytes) {
            throw new Exceeded("it unpacks to more than " + mostBytes / MB + " MB");
        }
    }

    long mostBytes() {
        return mostBytes;
    }

    /** Reads a file, whatever size it claims to have, but never past the limit. */
    static byte[] read(FileNode.File file, int mostMegabytes) throws IOException {
        try (InputStream in = file.content().get()) {
            byte[] content = in.readNBytes(mostMegabytes * MB + 1);
            if (content.length > mostMegabytes * MB) {
                throw new Exceeded(file.name() + " is larger than " + mostMegabytes + " MB");
            }
            return content;
        }
    }
}
