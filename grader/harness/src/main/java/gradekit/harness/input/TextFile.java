package gradekit.harness.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.glaforge.i18n.io.CharsetToolkit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Decodes text from whatever an editor or a spreadsheet saved. */
public final class TextFile {
    private static final int LARGEST_FILE = 32 << 20;
    /** The code page of files that are not Unicode, unless the settings name another. */
    public static final Charset WINDOWS = Charset.forName("windows-1252");

    private TextFile() {}

    /** Reads a file that the user named; {@code what} says what it is for. */
    public static String read(Path file, String what) {
        return decode(bytes(file, what));
    }

    /** Reads a list that is packed beside a class, without its blank lines and its // comments. */
    public static List<String> resourceLines(Class<?> owner, String name) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("//"))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] bytes(Path file, String what) {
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
        return decode(bytes, WINDOWS);
    }

    public static String decode(byte[] bytes, Charset codePage) {
        String text = new String(bytes, unicodeOr(codePage, bytes));
        return text.replaceFirst("^\uFEFF+", "").replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Returns the Unicode encoding that the bytes are in, or else the code page. */
    public static Charset unicodeOr(Charset codePage, byte[] bytes) {
        // The library does not look at the last six bytes of its buffer.
        return new CharsetToolkit(Arrays.copyOf(bytes, bytes.length + 6), codePage).guessEncoding();
    }
}
