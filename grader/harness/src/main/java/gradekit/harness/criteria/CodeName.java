package gradekit.harness.criteria;

import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.NearMiss;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.apache.commons.lang3.StringUtils;

/**
 * A name in a rubric: {@code package.*}, {@code Type} or {@code Type#member}.
 *
 * @param member empty for all of them, and "new" for a constructor
 */
record CodeName(String type, String member) {
    private static final List<String> USUAL_PACKAGES = List.of(
            "java.lang", "java.util", "java.util.stream", "java.util.regex", "java.math", "java.io", "java.time");

    static CodeName parse(String text) {
        return new CodeName(
                StringUtils.substringBefore(text, '#').strip().replace('$', '.'),
                StringUtils.substringBefore(StringUtils.substringAfter(text, '#'), '(')
                        .strip());
    }

    private boolean isPackage() {
        return type.endsWith(".*");
    }

    static String nameOf(Element member) {
        return member.getKind() == ElementKind.CONSTRUCTOR
                ? "new"
                : member.getSimpleName().toString();
    }

    /** Whether this names the type, or one that it extends. A student may have put the solution's class anywhere. */
    boolean covers(TypeElement used, CodeGraph code) {
        Elements elements = code.elements();
        if (isPackage()) {
            return !code.isOwn(used) && type.equals(elements.getPackageOf(used).getQualifiedName() + ".*");
        }
        TypeElement named = elements.getTypeElement(type);
        if (named != null && !code.isOwn(named)) {
            return CodeGraph.supertypes(used).contains(named);
        }
        return CodeGraph.supertypes(used).stream()
                .anyMatch(other -> !other.getQualifiedName().toString().startsWith("java.")
                        && ExerciseClasses.simpleName(type).equalsIgnoreCase(nameOf(other)));
    }

    /** Refuses a name that means nothing to the solution, since a rule with it could never be broken. */
    void requireKnown(CodeGraph solution) {
        String packageName = StringUtils.substringBeforeLast(type, ".");
        Elements elements = solution.elements();
        if (isPackage()) {
            if (typesIn(packageName, elements).findAny().isEmpty()) {
                throw unknown(packageName, "package", USUAL_PACKAGES.stream());
            }
            return;
        }
        List<TypeElement> own = solution.types();
        TypeElement found = own.stream()
                .filter(other -> nameOf(other).equals(type))
                .findFirst()
                .orElse(elements.getTypeElement(type));
        if (found == null) {
            Stream<TypeElement> usual = Stream.concat(Stream.of(packageName), USUAL_PACKAGES.stream())
                    .flatMap(name -> typesIn(name, elements));
            Stream<String> known = Stream.concat(own.stream(), usual).map(TypeElement::toString);
            throw unknown(type, "type", Stream.concat(known, Stream.of(Technique.LOOP, Technique.RECURSION)));
        }
        List<String> members =
                elements.getAllMembers(found).stream().map(CodeName::nameOf).toList();
        if (!member.isEmpty() && !members.contains(member)) {
            throw unknown(member, "member of " + type, members.stream());
        }
    }

    private static Stream<TypeElement> typesIn(String packageName, Elements elements) {
        return elements.getAllPackageElements(packageName).stream()
                .map(PackageElement::getEnclosedElements)
                .flatMap(types -> ElementFilter.typesIn(types).stream());
    }

    private static BadInput unknown(String name, String kind, Stream<String> known) {
        String hint = NearMiss.hint(name, known.toList());
        return new BadInput("\"" + name + "\" is no " + kind + " that the solution can use."
                + (hint.isEmpty() ? " Correct the name. A method is written as Class#method." : hint));
    }

    /** Returns this name in words, together with the type that the student wrote if that is another. */
    String asUsedOn(TypeElement used) {
        String own = nameOf(used);
        if (!member.isEmpty() || own.isEmpty() || own.equals(inWords())) {
            return inWords();
        }
        return own
                + (isPackage() ? ", which is in " : ", which is a kind of ")
                + inWords().replace(".*", "");
    }

    /** Returns this name as a student would write it. */
    String inWords() {
        String simple = isPackage() ? type : ExerciseClasses.simpleName(type);
        if (member.isEmpty()) {
            return simple;
        }
        return member.equals("new") ? "new " + simple : simple + "." + member;
    }
}
