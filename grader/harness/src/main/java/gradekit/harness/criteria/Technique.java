package gradekit.harness.criteria;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import gradekit.harness.compile.Source;
import gradekit.harness.criteria.CodeGraph.Part;
import gradekit.harness.criteria.CodeGraph.Use;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.WantedMember;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * The keys {@code forbid}, {@code require} and {@code in}: what the code must and must not use.
 *
 * @param in the class or method that is judged, with all that it calls; empty for the whole exercise
 */
public record Technique(List<String> forbid, List<String> require, String in, List<Source> starter)
        implements SourceCheck {
    static final String LOOP = "loop";
    static final String RECURSION = "recursion";

    private record Sighting(String what, SourceLine line) {}

    @Override
    public String title() {
        return "keeps to the rules";
    }

    @Override
    public String statement() {
        String subject = in.isEmpty() ? "Your code" : "`" + subject() + "`, with all that it calls,";
        String must = require.isEmpty() ? "" : " must use " + listed(require, " and ");
        String mustNot = forbid.isEmpty() ? "" : " must not use " + listed(forbid, " or ");
        return subject + must + (must.isEmpty() || mustNot.isEmpty() ? "" : ", and") + mustNot + ".";
    }

    @Override
    public List<String> keywords() {
        return Stream.concat(forbid.stream(), require.stream())
                .map(rule -> rule.equals(RECURSION)
                        ? "recurs"
                        : rule.replaceAll("\\.\\*$|\\(.*", "").replaceAll(".*[.#]", ""))
                .toList();
    }

    @Override
    public Outcome run(SubmittedExercise work) throws IOException {
        CodeGraph code = new CodeGraph(work.analysis(), starter);
        if (work.isTrial()) {
            Stream.of(forbid, require, List.of(in))
                    .flatMap(List::stream)
                    .filter(name -> !Set.of("", LOOP, RECURSION).contains(name))
                    .forEach(name -> CodeName.parse(name).requireKnown(code));
        }
        List<Part> usable = narrowed(partsInScope(code), Technique::isUsableFromOutside);
        // A method that nothing calls cannot meet a requirement, even if it is public.
        List<Part> tested = narrowed(usable, part -> isTested(part, work.testedMembers()));
        Set<Part> reached = code.reachedFrom(CodeName.parse(in).member().isEmpty() ? usable : tested);
        if (reached.stream().noneMatch(code::isWritten)) {
            return Outcome.failed(Verdict.NOT_WRITTEN, Failure.of(subject(), "is not written yet", ""));
        }
        return Stream.concat(forbiddenUses(reached, code), unmetRequirements(tested, code))
                .findFirst()
                .map(failure -> Outcome.failed(Verdict.WRONG_ANSWER, failure))
                .orElse(Outcome.PASSED);
    }

    private String subject() {
        return in.isEmpty() ? "Your code" : CodeName.parse(in).inWords();
    }

    private Stream<Failure> forbiddenUses(Set<Part> reached, CodeGraph code) {
        return forbid.stream()
                .flatMap(rule -> sightings(rule, reached, code).stream())
                .map(found -> Failure.of(subject(), "uses " + found.what, "the rules do not allow that here")
                        .at(found.line));
    }

    private Stream<Failure> unmetRequirements(List<Part> tested, CodeGraph code) {
        String elsewhere = "Another of your methods does, but it is not called from here.";
        return require.stream()
                .filter(rule -> sightings(rule, code.reachedFrom(tested), code).isEmpty())
                .map(rule -> Failure.of(subject(), "does not use " + inWords(rule), "the rules ask for it")
                        .at(in.isEmpty() ? null : tested.get(0).line())
                        .hinting(sightings(rule, code.parts(), code).isEmpty() ? "" : elsewhere));
    }

    // A class may have inherited the method from another class of the student's.
    private List<Part> partsInScope(CodeGraph code) {
        if (in.isEmpty()) {
            return code.parts();
        }
        CodeName name = CodeName.parse(in);
        List<TypeElement> family = code.types().stream()
                .filter(type -> name.covers(type, code))
                .flatMap(type -> CodeGraph.supertypes(type).stream())
                .toList();
        return code.parts().stream()
                .filter(part -> family.contains(part.owner))
                .filter(part -> name.member().isEmpty()
                        || (part.element instanceof ExecutableElement
                                && name.member().equalsIgnoreCase(CodeName.nameOf(part.element))))
                .toList();
    }

    /** Returns the parts that pass a test; or all, if no method does. */
    private static List<Part> narrowed(List<Part> parts, Predicate<Part> test) {
        List<Part> kept = parts.stream().filter(test).toList();
        return kept.stream().anyMatch(part -> part.element.getKind() == ElementKind.METHOD) ? kept : parts;
    }

    // Only private methods are ruled out. A private field gets its first value whether or not anything reads it.
    private static boolean isUsableFromOutside(Part part) {
        return !(part.element instanceof ExecutableElement method
                && method.getModifiers().contains(Modifier.PRIVATE));
    }

    private static boolean isTested(Part part, List<WantedMember> tested) {
        String name = CodeName.nameOf(part.element);
        if (!(part.element instanceof ExecutableElement method) || name.equals("new")) {
            return true;
        }
        // Tests reach these methods through the JDK, so they are not among those that the suite calls by name.
        return name.matches("main|toString|equals|hashCode|compareTo|iterator")
                || tested.stream()
                        .anyMatch(wanted -> (wanted.name().equalsIgnoreCase(name) || name.matches(wanted.otherNames()))
                                && wanted.parameters().size()
                                        == method.getParameters().size());
    }

    private static List<Sighting> sightings(String rule, Collection<Part> parts, CodeGraph code) {
        CodeName name = CodeName.parse(rule);
        return parts.stream()
                .filter(part -> !code.isGiven(part))
                .flatMap(part -> switch (rule) {
                    case LOOP -> part.loops.stream().map(line -> new Sighting(inWords(rule), line));
                    case RECURSION -> code.recursiveCalls(part).map(line -> new Sighting(rule, line));
                    default ->
                        part.uses.stream()
                                .filter(use -> matches(name, use, code))
                                .map(use -> new Sighting(name.asUsedOn(use.owner()), use.line()));
                })
                .sorted(comparing(Sighting::line, comparing(SourceLine::file).thenComparingInt(SourceLine::number)))
                .toList();
    }

    private static boolean matches(CodeName name, Use use, CodeGraph code) {
        Predicate<TypeElement> covered = type -> name.covers(type, code);
        if (name.member().isEmpty()) {
            return covered.test(use.owner());
        }
        // The student's own sort, in a class that implements List, is not the JDK's.
        boolean ownVersion = code.isOwn(use.element()) && name.type().startsWith("java.");
        if (ownVersion || !name.member().equals(CodeName.nameOf(use.element()))) {
            return false;
        }
        // A variable of the type List may hold the ArrayList that the program makes.
        return covered.test(use.owner())
                || (use.owner().getKind().isInterface()
                        && code.parts().stream()
                                .flatMap(part -> part.uses.stream())
                                .filter(other -> other.element().getKind() == ElementKind.CONSTRUCTOR)
                                .map(Use::owner)
                                .anyMatch(made -> covered.test(made)
                                        && CodeGraph.supertypes(made).contains(use.owner())));
    }

    private static String listed(List<String> rules, String separator) {
        return rules.stream()
                .map(rule -> rule.equals(LOOP) || rule.equals(RECURSION)
                        ? inWords(rule)
                        : "`" + rule.replace('#', '.') + "`")
                .collect(joining(separator));
    }

    private static String inWords(String rule) {
        return rule.equals(LOOP) ? "a loop" : CodeName.parse(rule).inWords();
    }
}
