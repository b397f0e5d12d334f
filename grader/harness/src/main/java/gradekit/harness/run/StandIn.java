package gradekit.harness.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of {@code Console}, of the Swing parts that go into a dialog, and of a process that clears the
 * screen. Real Swing parts need fonts, even without a display. A stand-in only holds text.
 */
public final class StandIn {

    private static final Pattern CLEAR_SCREEN =
            Pattern.compile("(?i)((\\S*/)?(cmd(\\.exe)? /c|(ba)?sh -c) )?(\\S*/)?(cls|clear|tput clear)");

    private final List<Object> content = new ArrayList<>();

    /** Stands in for any constructor. */
    public StandIn(Object[] arguments, boolean holdsText) {
        if (holdsText) {
            add(arguments);
        }
    }

    /** Stands in for a constant, such as a colour. */
    public static StandIn constant() {
        return new StandIn(new Object[0], false);
    }

    /** Links a call site. One named {@code new} only packs a constructor's arguments. */
    public static CallSite link(MethodHandles.Lookup caller, String name, MethodType type, String owner)
            throws ReflectiveOperationException {
        MethodType general = MethodType.methodType(Object.class, String.class, String.class, Object[].class);
        MethodHandle call = MethodHandles.lookup().findStatic(StandIn.class, "call", general);
        MethodHandle target = name.equals("new")
                ? MethodHandles.identity(Object[].class)
                : call.bindTo(owner).bindTo(name);
        return new ConstantCallSite(
                target.asCollector(Object[].class, type.parameterCount()).asType(type));
    }

    static @Nullable Object call(String owner, String name, Object[] arguments) {
        Hooks.step();
        return switch (owner) {
            case "JOptionPane" -> Dialogs.show(name, arguments);
            case "System" -> constant();
            case "Console" -> console(name, arguments);
            case "Runtime", "ProcessBuilder", "Process" -> process(owner, name, arguments);
            default ->
                arguments.length > 0 && arguments[0] instanceof StandIn part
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
        switch (name) {
            case "exec", "start" -> {
                String command = String.join(" ", words(name.equals("exec") ? arguments[1] : arguments[0]));
                if (!CLEAR_SCREEN.matcher(command.strip()).matches()) {
                    throw refuse(owner, name);
                }
                return constant();
            }
            case "inheritIO" -> {
                return arguments[0];
            }
            case "waitFor" -> {
                return arguments.length == 1 ? (Object) 0 : (Object) true;
            }
            default -> throw refuse(owner, name);
        }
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
                return constant();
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
        if (value instanceof StandIn part) {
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
