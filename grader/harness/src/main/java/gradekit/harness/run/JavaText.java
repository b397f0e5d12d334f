package gradekit.harness.run;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes values as Java source, without running any of the student's code.
 *
 * @param others how to write an object for which Java has no literal
 */
public record JavaText(Function<Object, String> others) {
    private static final int MOST_ELEMENTS = 30;
    private static final int LONGEST_STRING = 200;
    private static final int DEEPEST = 3;
    private static final Pattern LAMBDA = Pattern.compile("\\S*\\$\\$Lambda[\\w$/]*@\\w+");
    private static final Pattern LOADER = Pattern.compile(" \\([^()]* of loader [^()]*\\)");
    private static final Pattern ADDRESS = Pattern.compile("(?<=\\w@)[0-9a-f]{5,8}\\b");

    public static String types(List<Class<?>> types) {
        return types.stream().map(Class::getSimpleName).collect(joining(", ", "(", ")"));
    }

    /** Takes addresses and class loaders out of a message. They differ from run to run, and tell a beginner nothing. */
    public static String withoutAddresses(String text) {
        String withoutLambdas =
                text.contains("$$Lambda") ? LAMBDA.matcher(text).replaceAll("an object of the check's") : text;
        return ADDRESS.matcher(LOADER.matcher(withoutLambdas).replaceAll("")).replaceAll("...");
    }

    public String arguments(Object[] arguments) {
        return list(Stream.of(arguments), "(", ")", 0);
    }

    public String literal(@Nullable Object value) {
        return literal(value, 0);
    }

    private String literal(@Nullable Object value, int depth) {
        if (value == null || value instanceof Boolean || value instanceof Integer || value instanceof Double) {
            return String.valueOf(value);
        } else if (value instanceof String text) {
            return '"' + escaped(StringUtils.abbreviate(text, LONGEST_STRING)).replace("\"", "\\\"") + '"';
        } else if (value instanceof Character) {
            return "'" + escaped(value.toString()).replace("'", "\\'") + "'";
        } else if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass().getSimpleName() + "." + constant.name();
        } else if (value.getClass().isArray()) {
            Stream<@Nullable Object> elements =
                    IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i));
            String array = list(elements, "new " + value.getClass().getSimpleName() + " {", "}", depth + 1);
            // Inside an array of arrays, a row needs no type of its own.
            Class<?> row = value.getClass().getComponentType();
            return row.isArray() ? array.replace("new " + row.getSimpleName() + " {", "{") : array;
        }
        return value.getClass().getClassLoader() == null ? ofJdk(value, depth) : others.apply(value);
    }

    private String ofJdk(Object value, int depth) {
        if (value instanceof Long) {
            return value + "L";
        } else if (value instanceof Number) {
            return value + (value instanceof Float ? "f" : "");
        } else if (value instanceof Collection<?> all) {
            return list(all.stream(), all instanceof Set<?> ? "Set.of(" : "List.of(", ")", depth + 1);
        } else if (value instanceof Map<?, ?> map) {
            Stream<?> pairs = map.entrySet().stream().flatMap(entry -> Stream.of(entry.getKey(), entry.getValue()));
            return list(pairs, "Map.of(", ")", depth + 1);
        } else if (value instanceof Optional<?> maybe) {
            return list(maybe.stream(), maybe.isPresent() ? "Optional.of(" : "Optional.empty(", ")", depth + 1);
        } else if (value instanceof File || value instanceof Path) {
            // The folder has another name in each run.
            return (value instanceof File ? "new File(" : "Path.of(") + literal(new File(value.toString()).getName())
                    + ")";
        }
        return others.apply(value);
    }

    private String list(Stream<? extends @Nullable Object> values, String open, String close, int depth) {
        StringJoiner text = new StringJoiner(", ", open, close);
        Object[] first = values.limit(MOST_ELEMENTS + 1).toArray();
        for (int i = 0; i < first.length; i++) {
            text.add(depth > DEEPEST || i == MOST_ELEMENTS ? "..." : literal(first[i], depth));
        }
        return text.toString();
    }

    private static String escaped(String text) {
        return text.replace("\\", "\\\\")
                .replace("\n", "\\n")
                .replace("\r", "\\r")
                .replace("\t", "\\t");
    }
}
