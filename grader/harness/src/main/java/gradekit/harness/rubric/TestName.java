package gradekit.harness.rubric;

import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** An entry of a criterion's {@code tests}: {@code Class}, {@code Class.Nested} or {@code Class#method}. */
public final class TestName {
    private TestName() {}

    /** If the name covers a check, returns how exact it is. A name that covers fewer checks gets a higher number. */
    public static Optional<Integer> exactness(String name, String checkId) {
        String owner = "." + StringUtils.substringBefore(checkId, '#').replace('$', '.') + ".";
        String written = StringUtils.substringBefore(name, '#').strip().replaceFirst("\\.java$", "");
        String className = "." + written.replace('$', '.') + ".";
        String method = methodOf(name);
        // A class covers those that are nested in it.
        int at = owner.lastIndexOf(className);
        if (at < 0 || !(method.isEmpty() || method.equals(methodOf(checkId)))) {
            return Optional.empty();
        }
        return Optional.of(at + className.length() + (method.isEmpty() ? 0 : owner.length()));
    }

    private static String methodOf(String name) {
        return StringUtils.substringBefore(StringUtils.substringAfter(name, '#'), '(')
                .strip();
    }
}
