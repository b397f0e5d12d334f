package gradekit.harness.rubric;

import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** An entry of a criterion's {@code tests}: {@code Class}, {@code Class.Nested} or {@code Class#method}. */
public final class TestName {
    private TestName() {}

    /** If the name covers a check, returns a number that is the higher, the less else it covers. */
    public static Optional<Integer> exactness(String name, String checkId) {
        String owner = "." + StringUtils.substringBefore(checkId, '#').replace('$', '.') + ".";
        String className = "."
                + StringUtils.substringBefore(name, '#')
                        .strip()
                        .replaceFirst("\\.java$", "")
                        .replace('$', '.') + ".";
        String method = methodOf(name);
        // A class covers those that are nested in it.
        int at = owner.lastIndexOf(className);
        return at < 0 || !(method.isEmpty() || method.equals(methodOf(checkId)))
                ? Optional.empty()
                : Optional.of(at + className.length() + (method.isEmpty() ? 0 : owner.length()));
    }

    private static String methodOf(String name) {
        return StringUtils.substringBefore(StringUtils.substringAfter(name, '#'), '(')
                .strip();
    }
}
