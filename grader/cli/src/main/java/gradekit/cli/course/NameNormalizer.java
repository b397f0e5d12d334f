package gradekit.cli.course;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Makes names and ids comparable, however a person or a spreadsheet has spelled them. */
public final class NameNormalizer {
    private static final Pattern BLANKS = Pattern.compile("[\\s\\h]+");
    private static final Pattern NO_LETTER_OR_DIGIT = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Pattern LEADING_ZEROS = Pattern.compile("^'?(0+(?=\\d+$))?");

    private NameNormalizer() {}

    /** Trims a text, and turns each run of blanks of any kind into one space. */
    public static String squeeze(String text) {
        return isPlain(text)
                ? text.strip()
                : BLANKS.matcher(text).replaceAll(" ").strip();
    }

    // Nearly every cell of a table is such a text, and a large class has many thousands of them.
    private static boolean isPlain(String text) {
        return StringUtils.isAsciiPrintable(text) && !text.contains("  ");
    }

    /** Returns a text in the one form that all its spellings share, whatever their case and way of storing accents. */
    public static String caseless(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The same for an id from a spreadsheet, which also drops a number's leading zeros. */
    public static String looseId(String id) {
        return LEADING_ZEROS.matcher(caseless(id)).replaceFirst("");
    }

    /** Returns a text's letters and digits alone, in lower case. */
    public static String fold(String text) {
        return NO_LETTER_OR_DIGIT.matcher(caseless(text)).replaceAll("");
    }

    /** Replaces each character that some file system might refuse or give a meaning, the dot too. */
    public static String forFileName(String text) {
        return text.replaceAll("[^\\p{L}\\p{N} ()$-]", "_");
    }
}
