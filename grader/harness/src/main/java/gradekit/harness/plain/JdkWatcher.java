package gradekit.harness.plain;

import static java.util.Objects.requireNonNull;

import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.guard.MemberUse;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Watches a test's own calls of the JDK, so that a report can say what the test has typed, and what it has looked at. */
final class JdkWatcher {
    private static final Map<String, String> SEARCH_VERBS =
            Map.of("contains", "contain", "startsWith", "start with", "endsWith", "end with");

    final ElementReads readings = new ElementReads();
    private @Nullable TextSearch lastSearch;

    /** A test's search in a text. After {@code assertTrue(text.contains(part))}, JUnit knows only that it was false. */
    record TextSearch(String verb, String text, String part, boolean found, int testLine) {}

    static boolean isAlwaysWatched(MemberUse site) {
        boolean searches = site.owner().equals("java/lang/String")
                && SEARCH_VERBS.containsKey(site.name())
                && Type.getArgumentCount(site.descriptor()) == 1;
        return searches || TypedInput.isMadeAt(site);
    }

    @Nullable
    Object use(MemberUse site, @Nullable Object receiver, Object[] arguments, CallLog log) throws Throwable {
        Object result = MemberUse.use(site.inJdk().orElseThrow(), receiver, arguments);
        if (receiver instanceof String text) {
            String verb = requireNonNull(SEARCH_VERBS.get(site.name()));
            lastSearch = new TextSearch(verb, text, arguments[0].toString(), Boolean.TRUE.equals(result), site.line());
        } else if (receiver == null && result != null) {
            log.name(result, TypedInput.asJava(result, arguments, log.java));
        }
        readings.originOf(receiver)
                .ifPresent(container -> readings.took(
                        container, () -> "." + site.name() + log.java.arguments(arguments), result, site.line()));
        return result;
    }

    Observations observations(CallLog log, GuardedClasses classes, String title) {
        return new Observations(log, readings, lastSearch, classes, title);
    }
}
