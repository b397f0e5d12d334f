package gradekit.harness.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import gradekit.harness.guard.MemberUse;
import java.io.FileDescriptor;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of {@code Console}, of the Swing parts that go into a dialog, and of a process that clears the
 * screen. Real Swing parts need fonts, even without a display. An imitation only holds text.
 */
public final class Imitation {
    private static final Pattern CLEAR_SCREEN =
            Pattern.compile("(?i)((\\S*/)?(cmd(\\.exe)? /c|(ba)?sh -c) )?(\\S*/)?(cls|clear|tput clear)");
    private static final Set<String> HOLDING_TEXT =
            Set.of("JTextArea", "JTextPane", "JLabel", "JScrollPane", "ProcessBuilder");

    private final List<Object> content = new ArrayList<>();

    private Imitation(Object... parts) {
        add(parts);
    }

    /** Does what a use of an imitated member stands for. The receiver, if there is one, is the first argument. */
    static @Nullable Object use(MemberUse site, Object[] arguments) {
        String owner = StringUtils.substringAfterLast(site.owner(), '/');
        return switch (owner) {
            case "FileDescriptor" -> new FileDescriptor();
            case "FileOutputStream" -> JdkFakes.screen();
            case "ResourceBundle" -> JdkFakes.bundle(arguments);
            default -> {
                if (site.isConstructor() && HOLDING_TEXT.contains(owner)) {
                    yield new Imitation(arguments);
                }
                yield site.isConstructor() || site.isField() ? new Imitation() : call(owner, site.name(), arguments);
            }
        };
    }

    private static @Nullable Object call(String owner, String name, Object[] arguments) {
        return switch (owner) {
            case "JOptionPane" -> Dialogs.show(name, arguments);
            case "System" -> new Imitation();
            case "Console" -> console(name, arguments);
            case "Runtime", "ProcessBuilder", "Process" -> process(owner, name, arguments);
            default ->
                arguments.length > 0 && arguments[0] instanceof Imitation part
                        ? part.swing(owner, name, arguments)
                        : restyle(owner, name);
        };
    }

    private static @Nullable Object console(String name, Object[] arguments) {
        if (arguments.length == 3 && arguments[1] instanceof String format) {
            Session.current().terminal().show(String.format(format, (Object[]) arguments[2]));
        }
        return switch (name) {
            case "readLine" -> Session.current().terminal().readLine();
            case "printf", "format", "flush" -> arguments[0];
            case "writer" -> new PrintWriter(System.out, true, UTF_8);
            case "reader" ->
                new InputStreamReader(Session.current().calls().streams.keyboard(), UTF_8);
            default -> throw refuse("Console", name);
        };
    }

    private static Object process(String owner, String name, Object[] arguments) {
        return switch (name) {
            case "exec", "start" -> {
                String command = String.join(" ", words(name.equals("exec") ? arguments[1] : arguments[0]));
                if (!CLEAR_SCREEN.matcher(command.strip()).matches()) {
                    throw refuse(owner, name);
                }
                yield new Imitation();
            }
            case "inheritIO" -> arguments[0];
            case "waitFor" -> arguments.length == 1 ? (Object) 0 : (Object) true;
            default -> throw refuse(owner, name);
        };
    }

    private @Nullable Object swing(String owner, String name, Object[] arguments) {
        Object[] rest = Arrays.copyOfRange(arguments, 1, arguments.length);
        switch (name) {
            case "setText", "setViewportView" -> {
                content.clear();
                add(rest);
            }
            case "append" -> add(rest);
            case "getText" -> {
                return String.join("", words(this));
            }
            case "getFont", "deriveFont" -> {
                return new Imitation();
            }
            default -> restyle(owner, name);
        }
        return null;
    }

    // Fonts, colours and sizes change nothing that is graded.
    private static @Nullable Object restyle(String owner, String name) {
        if (name.startsWith("set") || name.equals("put")) {
            return null;
        }
        throw refuse(owner, name);
    }

    private void add(Object[] parts) {
        Stream.of(parts)
                .filter(part -> part != null && !(part instanceof Number))
                .forEach(content::add);
    }

    /** Returns the pieces of text in a message or a command. */
    static List<String> words(@Nullable Object value) {
        Hooks.step();
        if (value instanceof Imitation part) {
            return List.of(part.content.stream()
                    .map(piece -> String.join(" ", words(piece)))
                    .collect(joining()));
        }
        if (value instanceof Object[] array) {
            return words(Arrays.asList(array));
        }
        if (value instanceof List<?> list) {
            return list.stream().flatMap(piece -> words(piece).stream()).toList();
        }
        return value == null ? List.of() : List.of(String.valueOf(value));
    }

    static Stop refuse(String owner, String name) {
        return Hooks.stop(Stop.Reason.FORBIDDEN, owner + "." + name);
    }
}
