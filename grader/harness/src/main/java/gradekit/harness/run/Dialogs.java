package gradekit.harness.run;

import static java.util.stream.Collectors.joining;

import org.jspecify.annotations.Nullable;

/** Turns {@code JOptionPane}'s dialogs into writes and reads of the {@link Terminal}. */
final class Dialogs {

    // JOptionPane's own constants; loading that class would start AWT.
    private static final int DEFAULT_OPTION = -1;
    private static final int OK_CANCEL_OPTION = 2;
    private static final int YES = 0;
    private static final int NO = 1;
    private static final int CANCEL = 2;
    private static final int CLOSED = -1;

    private Dialogs() {}

    static @Nullable Object show(String name, Object[] arguments) {
        return switch (name) {
            case "showMessageDialog" -> message(arguments[1]);
            case "showInputDialog" -> input(arguments);
            case "showConfirmDialog" -> confirm(arguments[1], arguments.length > 3 ? (int) arguments[3] : 0);
            case "showOptionDialog" ->
                arguments[6] instanceof Object[] options
                        ? choose(arguments[1], options)
                        : confirm(arguments[1], (int) arguments[3]);
            default -> throw Imitation.refuse("JOptionPane", name);
        };
    }

    private static int message(@Nullable Object message) {
        String text =
                Imitation.words(message).stream().map(Dialogs::withoutHtml).collect(joining("\n"));
        Session.current().terminal().show(text + "\n");
        return YES;
    }

    private static @Nullable Object input(Object[] arguments) {
        // Two arguments are a parent and a message, or else a message and a suggested answer.
        boolean hasParent = arguments.length > 2 || (arguments.length == 2 && arguments[0] == null);
        message(arguments[hasParent ? 1 : 0]);
        String typed = Session.current().terminal().readLine();
        if (arguments.length == 7 && arguments[5] instanceof Object[] options) {
            int choice = pick(options, typed);
            return choice == CLOSED ? null : options[choice];
        }
        return typed;
    }

    private static int confirm(@Nullable Object message, int optionType) {
        if (optionType == DEFAULT_OPTION) {
            return message(message);
        }
        int choice = choose(message, new Object[] {"y", "n"});
        return choice == NO && optionType == OK_CANCEL_OPTION ? CANCEL : choice;
    }

    // A dialog with one button asks nothing.
    private static int choose(@Nullable Object message, Object[] options) {
        message(message);
        return options.length < 2
                ? YES
                : pick(options, Session.current().terminal().readLine());
    }

    private static int pick(Object[] options, String typed) {
        for (int i = 0; i < options.length; i++) {
            if (String.valueOf(options[i]).equalsIgnoreCase(typed)) {
                return i;
            }
        }
        return switch (typed) {
            case "y" -> YES;
            case "n" -> NO;
            default -> CLOSED;
        };
    }

    // Swing lays out a message that starts with <html>. Keep its lines and cells, and drop the tags.
    private static String withoutHtml(String text) {
        if (!text.regionMatches(true, 0, "<html>", 0, 6)) {
            return text;
        }
        return text.replaceAll("(?i)<br\\s*/?>|</(tr|p|div|h\\d)>", "\n")
                .replaceAll("(?i)</t[dh]>", "|")
                .replaceAll("<[^<>]*>", "")
                .replace("&nbsp;", " ");
    }
}
