package gradekit.harness.plain;

import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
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
        Predicate<Executable> claimed = member -> all.stream()
                .anyMatch(it -> it.name().equals(member instanceof Method ? member.getName() : "")
                        && it.parameters()
                                .equals(Stream.of(member.getParameterTypes())
                                        .map(Class::getCanonicalName)
                                        .toList()));
        try {
            for (WantedMember wanted : all) {
                session.classes()
                        .build()
                        .require(ExerciseClasses.simpleName(StringUtils.substringBefore(wanted.owner(), '$')));
                Class<?> owner = loader.loadClass(wanted.owner());
                MethodType type = MethodType.fromMethodDescriptorString(wanted.descriptor(), loader);
                boolean newerMain = wanted.name().equals("main")
                        && session.classes().javaLevel() >= MethodLookup.INSTANCE_MAIN_SINCE
                        && MethodLookup.methodsOf(owner).stream()
                                .anyMatch(it -> it.getName().equals("main"));
                if (!newerMain) {
                    new MethodLookup(type.returnType(), wanted.name(), type.parameterList(), wanted.otherNames())
                            .requireIn(owner, claimed);
                }
            }
            return Outcome.PASSED;
        } catch (CheckFailure failure) {
            return failure.outcome();
        } catch (ClassNotFoundException | TypeNotPresentException e) {
            String name = e instanceof TypeNotPresentException it ? it.typeName() : e.getMessage();
            return Outcome.failed(Verdict.NOT_WRITTEN, Failure.of("The class " + name, "is not written yet", ""));
        }
    }

    /** Returns those of the members that the checks have looked for which this program has. */
    public static List<WantedMember> found(Session session) {
        return List.copyOf(session.wanted()).stream()
                .filter(it -> !it.owner().startsWith("java.")
                        && run(session, List.of(it)).equals(Outcome.PASSED))
                .toList();
    }
}
