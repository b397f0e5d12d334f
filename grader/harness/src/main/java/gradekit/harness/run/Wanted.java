package gradekit.harness.run;

import java.util.List;

/**
 * A method or constructor that a check has looked for, with its types as Java source writes them.
 *
 * @param name empty for a constructor
 */
public record Wanted(String returns, String name, List<String> parameters) {
    public static Wanted of(Class<?> returns, String name, List<Class<?>> parameters) {
        return new Wanted(
                returns.getCanonicalName(),
                name,
                parameters.stream().map(Class::getCanonicalName).toList());
    }
}
