package gradekit.cli.score;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.codec.digest.DigestUtils;

/** A short text that changes whenever some content does. */
public final class Fingerprint {
    private Fingerprint() {}

    /** Returns the first 12 hex digits of the SHA-256. */
    public static String of(byte[] content) {
        return DigestUtils.sha256Hex(content).substring(0, 12);
    }

    public static String of(String text) {
        return of(text.getBytes(UTF_8));
    }
}
