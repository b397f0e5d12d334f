package gradekit.harness.guard;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds out whether a program's answers may depend on where its objects happen to lie in memory, or on the time of day. */
final class NondeterminismCheck {
    private static final Pattern KEY = Pattern.compile("Ljava/util/(?:Hash)?(?:Set|Map)<(\\[|L([^;<]+))");
    private static final Pattern UNSEEDED = Pattern.compile(
            "identityHashCode|IdentityHashMap|WeakHashMap|freeMemory|java/util/(Date|Calendar|GregorianCalendar)|java/time/(Instant|Local|Zoned|Clock)");

    /** Whether it keeps arrays, or objects without a {@code hashCode} of their own, in a set or as a map's keys. */
    final boolean hashesByAddress;

    final boolean mayVary;

    NondeterminismCheck(Collection<byte[]> classes, MemberResolver resolver) {
        // The types of variables and fields stand in a class file as plain text.
        List<String> texts =
                classes.stream().map(it -> new String(it, ISO_8859_1)).toList();
        boolean hashes = texts.stream().anyMatch(it -> it.contains("java/util/Hash") || it.contains("Collectors"));
        Predicate<MatchResult> byAddress = key -> key.group(2) == null
                || (resolver.isOwn(key.group(2))
                        && resolver.declaringJdkClass(key.group(2), "hashCode", "()I")
                                .filter(it -> it.startsWith("java/lang/"))
                                .isPresent());
        boolean declared =
                texts.stream().anyMatch(it -> KEY.matcher(it).results().anyMatch(byAddress));
        // A set that is made from a list, and kept in no variable, shows its elements' type only through that list.
        boolean fromList = texts.stream()
                .anyMatch(it -> it.contains("java/util/HashSet")
                        && it.contains("(Ljava/util/Collection;)V")
                        && KEY.matcher(it.replaceAll("Ljava/util/\\w*List<", "Ljava/util/Set<"))
                                .results()
                                .anyMatch(byAddress));
        hashesByAddress = hashes && (declared || fromList);
        mayVary = hashesByAddress
                || texts.stream().anyMatch(it -> UNSEEDED.matcher(it).find());
    }
}
