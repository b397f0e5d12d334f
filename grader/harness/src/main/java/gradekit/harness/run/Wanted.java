package gradekit.harness.run;

import java.util.List;

/**
 * A method or constructor that a check has looked for, with its types as Java source writes them.
 *
 * @param owner the simple name of its class
 * @param name empty for a constructor
 */
public record Wanted(String owner, String returns, String name, List<String> parameters) {
    public static Wanted of(String owner, Class<?> returns, String name, List<Class<?>> parameters) {
        return new Wanted(
                owner,
                returns.getCanonicalName(),
                name,
                parameters.stream().map(Class::getCanonicalName).toList());
    }
}
