package gradekit.harness.plain;

import gradekit.harness.guard.MemberUse;
import java.lang.reflect.Member;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Follows what a test takes out of the arrays and collections that it has got from the student's code. */
final class ElementReads {
    private static final int MOST_KEPT = 16;
    private static final Set<String> COLLECTIONS =
            Set.of("java/util/List", "java/util/Set", "java/util/Map", "java/util/Collection");
    private static final Set<String> QUESTIONS = Set.of("get", "size", "isEmpty", "contains", "containsKey");

    private final Deque<Reading> containers = new ArrayDeque<>();
    private @Nullable Reading last;

    /**
     * A value, and how the test got it.
     *
     * @param expression gives that as Java, such as {@code box.items()[2]}
     * @param member the student's method or field that it came from
     */
    record Reading(@Nullable Object value, Supplier<String> expression, Member member, int testLine) {}

    static boolean isAt(MemberUse site) {
        return site.kind() == Opcodes.H_INVOKEINTERFACE
                && COLLECTIONS.contains(site.owner())
                && QUESTIONS.contains(site.name());
    }

    void gotFromTheStudent(Reading result) {
        Object value = result.value;
        if (value != null
                && (value.getClass().isArray() || value instanceof Collection<?> || value instanceof Map<?, ?>)) {
            containers.addFirst(result);
            if (containers.size() > MOST_KEPT) {
                containers.removeLast();
            }
        }
    }

    /** Notes that the test has taken a value out of a container. {@code how} writes that, as in {@code [2]}. */
    void took(Reading container, Supplier<String> how, @Nullable Object value, int testLine) {
        last = new Reading(value, () -> container.expression.get() + how.get(), container.member, testLine);
        // The container stays among the newest, however many of its rows are read.
        containers.removeIf(other -> other.expression.equals(container.expression));
        containers.addFirst(container);
        gotFromTheStudent(last);
    }

    @SuppressWarnings("ReferenceEquality") // equals could be the student's.
    Optional<Reading> originOf(@Nullable Object container) {
        for (Reading known : containers) {
            if (known.value == container) {
                return Optional.of(known);
            }
        }
        return Optional.empty();
    }

    Optional<Reading> last() {
        return Optional.ofNullable(last);
    }
}
