package gradekit.harness.plain;

import static java.util.Objects.requireNonNull;

import gradekit.harness.Dialogue;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.guard.MemberUse;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.run.CallRunner;
import gradekit.harness.run.JavaText;
import gradekit.harness.run.Terminal;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The calls that a test has made on the student's code, as Java. If there are many, only the first and the last few are kept. */
final class CallLog {
    private static final int FIRST_KEPT = 10;
    private static final int MOST_KEPT = 25;
    private static final int MOST_NAMES = 10_000;
    private static final int LONGEST_SCREEN = 10_000;

    final JavaText java = new JavaText(this::nameOf);
    private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();
    private final Map<String, Integer> named = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final StringBuilder screen = new StringBuilder();
    private long calls;
    private boolean showedError;

    /**
     * One call.
     *
     * @param result what it returned, as Java; empty if nothing
     * @param testLine where it stands in the test
     */
    record Entry(
            String call,
            String statement,
            String result,
            int testLine,
            @Nullable Member member,
            CallRunner.Result ending) {
        @Nullable
        Object value() {
            return ending.value();
        }

        List<Terminal.Write> writes() {
            return ending.terminal().writes();
        }
    }

    /** Returns a log that goes on from here on its own, as each case of a test does. */
    CallLog copy() {
        CallLog copy = new CallLog();
        copy.names.putAll(names);
        copy.named.putAll(named);
        copy.entries.addAll(entries);
        copy.screen.append(screen);
        copy.calls = calls;
        copy.showedError = showedError;
        return copy;
    }

    String call(Binding binding, @Nullable Object receiver, Object[] arguments) {
        MemberUse site = binding.site();
        if (site.isConstructor()) {
            return "new " + binding.owner().getSimpleName() + java.arguments(arguments);
        }
        String member = (receiver == null ? binding.owner().getSimpleName() : receiver(receiver)) + "."
                + binding.member().getName();
        // Nobody calls main by hand, and its empty array would only look like the input.
        if (site.name().equals("main")
                && arguments.length == 1
                && arguments[0] instanceof String[] words
                && words.length == 0) {
            return member + "(...)";
        }
        if (!site.isField()) {
            return member + java.arguments(arguments);
        }
        return arguments.length == 0 ? member : member + " = " + java.literal(arguments[0]);
    }

    /** Writes the object of a call. One that was just made is written as {@code new Box()}, which says more than box2. */
    String receiver(Object object) {
        String name = java.literal(object);
        boolean numbered = Character.isDigit(name.charAt(name.length() - 1));
        return last(entry -> true)
                .filter(last -> numbered && last.call.startsWith("new ") && last.result.equals(name))
                .map(Entry::call)
                .orElse(name);
    }

    // An object that is used right after it was made gets a declaration only if a later call needs its name.
    private List<String> statements() {
        List<String> lines =
                new ArrayList<>(entries.stream().map(Entry::statement).toList());
        for (int i = entries.size() - 2; i >= 0; i--) {
            Entry made = entries.get(i);
            if (made.call.startsWith("new ") && entries.get(i + 1).call.startsWith(made.call + ".")) {
                Pattern name = Pattern.compile("\\b" + Pattern.quote(made.result) + "\\b");
                if (lines.stream().skip(i + 1L).anyMatch(name.asPredicate())) {
                    lines.set(i + 1, lines.get(i + 1).replace(made.call + ".", made.result + "."));
                } else {
                    lines.set(i, "");
                }
            }
        }
        return lines;
    }

    void add(String call, boolean returns, int testLine, @Nullable Member member, CallRunner.Result ending) {
        Object value = ending.value();
        // To a reader, the constant of an enum is a value, and no call.
        if (member instanceof Field field && field.isEnumConstant() && ending.failure() == null) {
            return;
        }
        showedError |= ending.terminal().showedError();
        boolean isNew = value != null
                && GuardedClasses.isStudents(value.getClass())
                && !(value instanceof Enum<?> || value.getClass().isArray())
                && !names.containsKey(value);
        String result = returns && ending.failure() == null ? java.literal(value) : "";
        String statement = call + ";";
        if (isNew) {
            statement = typeOf(requireNonNull(value)) + " " + result + " = " + statement;
        } else if (ending.thrown() != null && ending.stop() == null) {
            statement += "  // threw " + ending.thrown().getClass().getSimpleName();
        } else if (!result.isEmpty()) {
            statement += "  // returned " + result;
        }
        if (++calls > MOST_KEPT) {
            entries.remove(FIRST_KEPT);
        }
        entries.add(new Entry(call, statement, result, testLine, member, ending));
        List<String> screens =
                screen.length() < LONGEST_SCREEN ? ending.terminal().screens() : List.of();
        for (int i = 0; i < screens.size(); i++) {
            screen.append(i == 0 ? "" : "<<" + ending.terminal().typed().get(i - 1) + ">>\n")
                    .append(screens.get(i));
        }
    }

    /** Makes the log write an object in this way. */
    void name(Object object, String text) {
        if (names.size() < MOST_NAMES) {
            names.put(object, text);
        }
    }

    long calls() {
        return calls;
    }

    boolean sawOutput() {
        return !screen.toString().isBlank();
    }

    List<Entry> all(Predicate<Entry> test) {
        return entries.stream().filter(test).toList();
    }

    Optional<Entry> last(Predicate<Entry> test) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (test.test(entries.get(i))) {
                return Optional.of(entries.get(i));
            }
        }
        return Optional.empty();
    }

    /** Adds the calls and the screen to a failure. A single call is left out if the failure's sentence names it. */
    CheckFailure shownWith(CheckFailure failure) {
        List<String> lines = statements();
        if (calls > MOST_KEPT) {
            lines.add(FIRST_KEPT, "// ... " + (calls - MOST_KEPT) + " more calls");
        }
        lines.removeIf(String::isEmpty);
        boolean named = calls == 1 && failure.failure().call().contains(entries.get(0).call);
        CheckFailure shown = calls == 0 || named
                ? failure
                : failure.showing(new Evidence.Text("The calls that the check made", String.join("\n", lines)));
        String caption = "Your program printed" + (screen.indexOf("<<") < 0 ? "" : ", with what was typed in << >>");
        String where = showedError ? " (some of it to System.err, and not to System.out)" : "";
        return !sawOutput()
                ? shown
                : shown.showing(new Evidence.Text(caption + where, Dialogue.excerpt(screen.toString())));
    }

    private String nameOf(Object object) {
        if (!names.containsKey(object) && names.size() < MOST_NAMES) {
            String name = StringUtils.uncapitalize(typeOf(object));
            int number = named.merge(name, 1, Integer::sum);
            names.put(object, name + (number == 1 && SourceVersion.isName(name) ? "" : number));
        }
        return names.getOrDefault(object, "another");
    }

    // A lambda or an anonymous class goes by what it implements.
    private static String typeOf(Object object) {
        Class<?> type = object.getClass();
        boolean nameless = type.isAnonymousClass() || type.isSynthetic();
        return (nameless ? Stream.of(type.getInterfaces()).findFirst().orElse(type.getSuperclass()) : type)
                .getSimpleName();
    }
}
