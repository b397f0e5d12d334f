package gradekit.harness.run;

import java.lang.invoke.MethodType;
import java.util.List;

/**
 * A method or constructor that a check has looked for, or a field that it has not found. Its types are as Java source writes them.
 *
 * @param owner the name of its class in the solution
 * @param name empty for a constructor
 * @param descriptor the same types, as the JVM writes them
 * @param otherNames a regular expression for names that will do too
 */
public record WantedMember(
        String owner, String returns, String name, List<String> parameters, String descriptor, String otherNames) {
    public static WantedMember of(String owner, MethodLookup member) {
        return new WantedMember(
                owner,
                member.returns().getCanonicalName(),
                member.name(),
                member.parameters().stream().map(Class::getCanonicalName).toList(),
                MethodType.methodType(member.returns(), member.parameters()).toMethodDescriptorString(),
                member.otherNames());
    }
}
