package gradekit.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;

/** Decodes text from whatever an editor or a spreadsheet saved. */
public final class Text {

    private static final int LARGEST_FILE = 32 << 20;

    private Text() {}

    /** Reads a file that the user named; {@code what} says what it is for. */
    public static String read(Path file, String what) {
        return decode(bytes(file, what));
    }

    static byte[] bytes(Path file, String what) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
            if (bytes.length > LARGEST_FILE) {
                throw new BadInput("The " + what + " " + file + " is larger than 32 MB. Is it the right file?");
            }
            return bytes;
        } catch (IOException e) {
            String why = e instanceof NoSuchFileException ? "does not exist" : "cannot be read";
            throw new BadInput("The " + what + " " + file + " " + why + ". Check the path.");
        }
    }

    /** Returns the text without a byte-order mark, and with line feeds for line ends. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, charset(bytes));
        return text.replaceFirst("^\uFEFF+", "").replace("\r\n", "\n").replace('\r', '\n');
    }

    static Charset charset(byte[] bytes) {
        return utf16(bytes).orElseGet(() -> utf8Or(Charset.forName("windows-1252"), bytes));
    }

    public static Charset utf8Or(Charset fallback, byte[] bytes) {
        return UTF_8.newDecoder()
                        .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), true)
                        .isError()
                ? fallback
                : UTF_8;
    }

    /** Trims a text, and turns each run of blanks of any kind into one space. */
    public static String squeeze(String text) {
        return text.replaceAll("[\\s\\h]+", " ").strip();
    }

    /** Returns a text in the one form that all its spellings share, whatever their case and way of storing accents. */
    public static String caseless(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The same for an id from a spreadsheet, which also drops a number's leading zeros. */
    public static String looseId(String id) {
        return caseless(id).replaceFirst("^'?(0+(?=\\d+$))?", "");
    }

    /** Returns the first 12 hex digits of the SHA-256. */
    public static String fingerprint(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, 6);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    // With or without a mark: such text starts with an ASCII character, one of whose two bytes is zero.
    private static Optional<Charset> utf16(byte[] bytes) {
        int start = bytes.length < 2 ? -1 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (start == 0xFFFE || (start > 0 && (start & 0xFF) == 0)) {
            return Optional.of(StandardCharsets.UTF_16LE);
        }
        return start == 0xFEFF || (start > 0 && start < 0x80)
                ? Optional.of(StandardCharsets.UTF_16BE)
                : Optional.empty();
    }
}
