package gradekit.harness.plain;

import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.guard.MemberUse;
import org.jspecify.annotations.Nullable;

/** Watches a test's own calls of the JDK, so that a report can say what the test has typed, and what it has looked at. */
final class JdkWatcher {
    final ElementReads readings = new ElementReads();
    private @Nullable TextSearch search;

    static boolean isAlwaysWatched(MemberUse site) {
        return TextSearch.isAt(site) || TypedInput.isMadeAt(site);
    }

    @Nullable
    Object use(MemberUse site, @Nullable Object receiver, Object[] arguments, CallLog log) throws Throwable {
        Object result = MemberUse.use(site.inJdk().orElseThrow(), receiver, arguments);
        if (receiver instanceof String text) {
            search = new TextSearch(
                    site.name(), text, arguments[0].toString(), Boolean.TRUE.equals(result), site.line());
        } else if (receiver == null && result != null) {
            log.name(result, TypedInput.asJava(result, arguments, log.java));
        }
        readings.originOf(receiver)
                .ifPresent(container -> readings.took(
                        container, () -> "." + site.name() + log.java.arguments(arguments), result, site.line()));
        return result;
    }

    Observations observations(CallLog log, GuardedClasses classes, String title) {
        return new Observations(log, readings, search, classes, title);
    }
}
