package gradekit.harness.worker;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.platform.engine.UniqueId;

/** Reads JUnit's unique ids, of Jupiter and of JUnit 4 alike. */
final class TestIds {

    private static final Set<String> CLASSES = Set.of("class", "class-template", "runner");
    private static final Set<String> NESTED_CLASSES = Set.of("nested-class", "nested-class-template");
    private static final Set<String> METHODS = Set.of("method", "test-template", "test-factory");
    private static final Pattern JUNIT_4_METHOD =
            Pattern.compile("(?!initializationError\\()[\\p{L}_$][\\p{L}\\p{N}_$]*");

    private TestIds() {}

    /** Returns the class that a test is in, or nothing for a whole engine. */
    static String classOf(UniqueId test) {
        StringBuilder name = new StringBuilder();
        for (UniqueId.Segment part : test.getSegments()) {
            if (CLASSES.contains(part.getType())) {
                name.append(part.getValue());
            } else if (NESTED_CLASSES.contains(part.getType())) {
                name.append('$').append(part.getValue());
            }
        }
        return name.toString();
    }

    /** Returns {@code Class#method(parameters)}, if this is a test method or one of its cases. */
    static Optional<String> checkOf(UniqueId test) {
        for (UniqueId.Segment part : test.getSegments()) {
            if (METHODS.contains(part.getType())) {
                return Optional.of(classOf(test) + "#" + part.getValue());
            }
            if (part.getType().equals("test")) {
                Matcher method = JUNIT_4_METHOD.matcher(part.getValue());
                if (method.lookingAt()) {
                    return Optional.of(classOf(test) + "#" + method.group() + "()");
                }
            }
        }
        return Optional.empty();
    }
}
