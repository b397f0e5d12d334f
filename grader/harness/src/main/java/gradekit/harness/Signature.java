package gradekit.harness;

import gradekit.harness.run.JavaText;
import gradekit.harness.run.MethodLookup;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;

/**
 * A method that the handout asks for. It binds to the student's method whether or not that is public or static, and in
 * any letter case.
 *
 * @param returns the result's type; {@code void} accepts any
 * @param otherNames a regular expression for names that will do, if exactly one method has such a name
 * @param modifiers the handout's, such as "public static"; empty if the suite does not say
 */
public record Signature(Class<?> returns, String name, List<Class<?>> parameters, String otherNames, String modifiers) {

    public Signature(Class<?> returns, String name, List<Class<?>> parameters, String otherNames) {
        this(returns, name, parameters, otherNames, "");
    }

    public static Signature of(Class<?> returns, String name, Class<?>... parameters) {
        return new Signature(returns, name, List.of(parameters), "");
    }

    public Signature orNamed(String pattern) {
        return new Signature(returns, name, parameters, pattern, modifiers);
    }

    /** States the handout's modifiers. A method with others is graded all the same, and gets a note. */
    public Signature declared(String handouts) {
        return new Signature(returns, name, parameters, otherNames, handouts);
    }

    /** Says how the student's method differs from the handout's, if it does. */
    Optional<String> remarkOn(Method method) {
        if (!method.getName().equals(name)) {
            return lookup().remarkOnName(method);
        }
        String own = Modifier.toString(method.getModifiers() & (Modifier.PUBLIC | Modifier.STATIC));
        if (modifiers.isEmpty() || modifiers.equals(own)) {
            return Optional.empty();
        }
        String end = modifiers.contains("static") ? "." : " and not static.";
        return Optional.of(name + " was graded as it is, but in the handout it is " + modifiers + end);
    }

    MethodLookup lookup() {
        return new MethodLookup(returns, name, parameters, otherNames);
    }

    /** Writes a call as Java source. */
    public String call(Object... arguments) {
        return name + arguments(arguments);
    }

    static String arguments(Object[] arguments) {
        return new JavaText(String::valueOf).arguments(arguments);
    }

    @Override
    public String toString() {
        return lookup().toString();
    }
}
