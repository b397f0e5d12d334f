package gradekit.cli.report;

import java.util.regex.Pattern;

/** Makes a student's text harmless to a terminal and to a CI log. */
public final class Sanitizer {

    private static final Pattern COLOURS = Pattern.compile("\u001b\\[[0-9;?]*[A-Za-z]");
    private static final Pattern CONTROLS =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028-\\u202e\\u2066-\\u2069\\ufffe\\uffff&&[^\\n\\t]]");

    // GitHub reads :: at the start of a line, and ##[ anywhere, as a command.
    private static final Pattern COMMANDS = Pattern.compile("(?m)(^\\h*:)(?=:)|(##)(?=(vso)?\\[)");

    private Sanitizer() {}

    /** Drops colour codes, and shows other control characters as question marks. */
    public static String text(String text) {
        if (isHarmless(text)) {
            return text;
        }
        return CONTROLS.matcher(COLOURS.matcher(text.replace("\r\n", "\n")).replaceAll(""))
                .replaceAll("?");
    }

    public static String forTerminal(String text) {
        String clean = text(text);
        return clean.contains("::") || clean.contains("##")
                ? COMMANDS.matcher(clean).replaceAll("$1$2 ")
                : clean;
    }

    public static String line(String text) {
        return forTerminal(text.replace('\n', ' ').replace('\t', ' '));
    }

    // Every page of every student comes through here, and a loop is far quicker than the patterns.
    private static boolean isHarmless(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 0x2028 || (Character.isISOControl(c) && c != '\n' && c != '\t')) {
                return false;
            }
        }
        return true;
    }
}
