package gradekit.harness.guard;

import static java.util.stream.Collectors.joining;

import gradekit.harness.compile.Libraries;
import gradekit.harness.input.TextFile;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The members of the JDK that a student's code may use: those in {@code allowed.txt}, and what the rubric adds. */
public final class AllowList {

    private static final List<String> BUILT_IN = TextFile.resourceLines(AllowList.class, "allowed.txt");
    private static final List<Rule> ALLOWED = rules(BUILT_IN.stream().filter(line -> !line.startsWith("!")));
    private static final List<Rule> EXCEPTED =
            rules(BUILT_IN.stream().filter(line -> line.startsWith("!")).map(line -> line.substring(1)));

    private static final List<Rule> FOR_FILES = rules(TextFile.resourceLines(AllowList.class, "files.txt").stream());

    private static final List<Rule> FOR_TESTS = rules(TextFile.resourceLines(AllowList.class, "junit.txt").stream());

    private final List<Rule> added;
    private final boolean tests;
    private final boolean files;
    private final Libraries libraries;
    private final Map<Member, Boolean> decided = new HashMap<>();

    /**
     * Makes the list for one exercise.
     *
     * @param files whether the members in {@code files.txt} work too, in the check's own folder
     * @param libraries their classes may be used too, and whatever those do is judged by this same list
     */
    public AllowList(List<String> added, boolean files, Libraries libraries) {
        this(rules(added.stream()), files, libraries, false);
    }

    private AllowList(List<Rule> added, boolean files, Libraries libraries, boolean tests) {
        this.libraries = libraries;
        this.files = files;
        this.added = added;
        this.tests = tests;
    }

    /** Returns the same list for a student's own tests, which may also use the classes in {@code junit.txt}. */
    public AllowList forTests() {
        return new AllowList(added, files, libraries, true);
    }

    public static boolean isForTests(String className) {
        return FOR_TESTS.stream().anyMatch(rule -> rule.covers(className));
    }

    /** Whether this class is JUnit's, and the student's code may see it. */
    boolean shares(String className) {
        return tests && isForTests(className);
    }

    Libraries libraries() {
        return libraries;
    }

    /**
     * Returns the lines of a rubric that would allow some members.
     *
     * @param own those that the solution names. Their whole classes are allowed, since students will use other members
     * @param all those that it has reached, through libraries too
     */
    static List<String> rubricLinesFor(List<Member> own, List<Member> all) {
        List<String> lines = new ArrayList<>();
        if (Stream.concat(own.stream(), all.stream()).anyMatch(AllowList::isForFiles)) {
            lines.add("files = []  # and name in it the data files that you put into tests/data");
        }
        Map<String, Set<String>> byClass = new TreeMap<>();
        for (Member member : all.stream().filter(member -> !isForFiles(member)).toList()) {
            byClass.computeIfAbsent(member.getDeclaringClass().getName(), unused -> new TreeSet<>())
                    .add(" " + StringUtils.substringBefore(signature(member), '('));
        }
        own.stream()
                .filter(member -> !isForFiles(member))
                .forEach(member -> byClass.put(member.getDeclaringClass().getName(), Set.of()));
        if (!byClass.isEmpty()) {
            lines.add(byClass.entrySet().stream()
                    .map(type -> '"' + type.getKey() + String.join("", type.getValue()) + '"')
                    .collect(joining(", ", "allow = [", "]")));
        }
        return lines;
    }

    boolean allowsFiles() {
        return files;
    }

    static boolean isForFiles(Member member) {
        return FOR_FILES.stream()
                .anyMatch(rule -> rule.matches(member.getDeclaringClass().getName(), signature(member)));
    }

    /** Returns a member's name with the types of its parameters, as the lists write it. */
    static String signature(Member member) {
        String name = member instanceof Constructor<?> ? "new" : member.getName();
        return member instanceof Executable executable
                ? name
                        + Stream.of(executable.getParameterTypes())
                                .map(Class::getSimpleName)
                                .collect(joining(",", "(", ")"))
                : name;
    }

    /** Decides on a member by the class that declares it. */
    boolean allows(Member member) {
        return decided.computeIfAbsent(member, this::decide);
    }

    /** Whether the rubric has opened this class, so that it need not be imitated. */
    boolean opens(String className) {
        return shares(className) || added.stream().anyMatch(rule -> rule.matches(className, ""));
    }

    private boolean decide(Member member) {
        Class<?> owner = member.getDeclaringClass();
        String name = signature(member);
        Predicate<Rule> applies = rule -> rule.matches(owner.getName(), name);
        boolean exception =
                Throwable.class.isAssignableFrom(owner) && owner.getName().startsWith("java.");
        return added.stream().anyMatch(applies)
                || ((exception || ALLOWED.stream().anyMatch(applies))
                        && EXCEPTED.stream().noneMatch(applies));
    }

    private static List<Rule> rules(Stream<String> lines) {
        return lines.map(line -> line.split("[#\\s]+"))
                .map(words -> new Rule(words[0], List.of(words).subList(1, words.length)))
                .toList();
    }

    /** A class, a package or {@code *}; and some of its members, or none to mean all. */
    private record Rule(String owner, List<String> members) {

        boolean matches(String className, String signature) {
            return covers(className)
                    && (members.isEmpty() || members.stream().anyMatch(member -> names(member, signature)));
        }

        private boolean covers(String className) {
            if (owner.endsWith(".*")) {
                return owner.equals(className.substring(0, className.lastIndexOf('.') + 1) + "*");
            }
            return owner.equals("*") || className.equals(owner) || className.startsWith(owner + "$");
        }

        private static boolean names(String pattern, String signature) {
            return pattern.endsWith("*")
                    ? signature.startsWith(pattern.substring(0, pattern.length() - 1))
                    : signature.equals(pattern) || signature.startsWith(pattern + "(");
        }
    }
}
