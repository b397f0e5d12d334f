package gradekit.cli.course;

import java.util.regex.Pattern;

/** Keeps a text from running as a formula in a spreadsheet, by an apostrophe in front of it. */
public final class FormulaEscaper {
    private static final String SIGN = "[=+\\-@\uff1d\uff0b\uff0d\uff20]";
    // A spreadsheet may split the line at semicolons. A text that looks guarded already is guarded once more.
    private static final String FORMULA = "(?='*[\\s\"]*" + SIGN + ")";
    private static final Pattern UNGUARDED = Pattern.compile("(^|;)" + FORMULA);
    // In a row that a person typed, '-1' is a quotation.
    private static final Pattern GUARDED = Pattern.compile("(^|;)'" + FORMULA + "(?!" + SIGN + "\\w*'(?!\\w))");

    private FormulaEscaper() {}

    public static String guard(String text) {
        return UNGUARDED.matcher(text).replaceAll("$1'");
    }

    static String unguard(String cell) {
        return cell.contains("'") ? GUARDED.matcher(cell).replaceAll("$1") : cell;
    }
}
