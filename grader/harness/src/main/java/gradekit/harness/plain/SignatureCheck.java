package gradekit.harness.plain;

import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.run.MethodLookup;
import gradekit.harness.run.Session;
import gradekit.harness.run.WantedMember;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The self-check's first check: whether the program has every member that the hidden checks will look for. */
public final class SignatureCheck {
    public static final String ID = "#signatures";

    private SignatureCheck() {}

    /** Returns the outcome for the first member that is missing. */
    public static Outcome run(Session session, List<WantedMember> all) {
        ClassLoader loader = session.classes().load();
        session.wanted().addAll(all);
        Predicate<Executable> claimed = member -> all.stream().anyMatch(wanted -> isExactly(member, wanted));
        try {
            for (WantedMember wanted : all) {
                String topLevelClass = ExerciseClasses.simpleName(StringUtils.substringBefore(wanted.owner(), '$'));
                session.classes().build().require(topLevelClass);
                Class<?> owner = loader.loadClass(wanted.owner());
                MethodType type = MethodType.fromMethodDescriptorString(wanted.descriptor(), loader);
                boolean newerMain = wanted.name().equals("main")
                        && session.classes().javaLevel() >= MethodLookup.INSTANCE_MAIN_SINCE
                        && MethodLookup.methodsOf(owner).stream()
                                .map(Method::getName)
                                .anyMatch("main"::equals);
                if (!newerMain) {
                    new MethodLookup(type.returnType(), wanted.name(), type.parameterList(), wanted.otherNames())
                            .requireIn(owner, claimed);
                }
            }
            return Outcome.PASSED;
        } catch (CheckFailure failure) {
            return failure.outcome();
        } catch (ClassNotFoundException | TypeNotPresentException e) {
            String name = e instanceof TypeNotPresentException missing ? missing.typeName() : e.getMessage();
            return CheckFailure.notWritten("The class " + name).outcome();
        }
    }

    /** Returns the members that the checks have looked for, and that this program has. */
    public static List<WantedMember> found(Session session) {
        return List.copyOf(session.wanted()).stream()
                .filter(wanted -> !wanted.owner().startsWith("java."))
                .filter(wanted -> run(session, List.of(wanted)).equals(Outcome.PASSED))
                .toList();
    }

    private static boolean isExactly(Executable member, WantedMember wanted) {
        List<String> parameters = Stream.of(member.getParameterTypes())
                .map(Class::getCanonicalName)
                .toList();
        return wanted.name().equals(member instanceof Method ? member.getName() : "")
                && wanted.parameters().equals(parameters);
    }
}
