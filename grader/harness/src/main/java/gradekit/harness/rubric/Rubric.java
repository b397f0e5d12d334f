package gradekit.harness.rubric;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.NearMiss;
import gradekit.harness.input.TomlFile;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is graded, and what it is worth: the contents of {@code rubric.toml}.
 *
 * @param allow rules that widen the allow-list
 * @param slips without it, no edit is tried
 */
public record Rubric(
        String title,
        @JsonProperty("java") Integer javaLevel,
        List<String> allow,
        List<Exercise> exercises,
        List<Criterion> criteria,
        @Nullable SlipPolicy slips) {
    private static final int OLDEST_JAVA = 8;
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    /**
     * A manual criterion has no checks: a person scores it.
     *
     * @param tests the test classes and methods that count towards it, besides those marked {@code @Criterion}
     * @param in the class or method for which {@code forbid} and {@code require} hold; empty for the whole exercise
     * @param needs the criteria that must pass in full for this one to earn anything
     * @param style "beginner", or the name of a PMD ruleset
     * @param ownTests the student's JUnit class
     * @param io a folder in {@code tests/io}
     * @param bonus whether its points come on top of the maximum
     */
    public record Criterion(
            @JsonProperty(required = true) String id,
            @JsonProperty(required = true) String title,
            @JsonProperty(required = true) BigDecimal points,
            String hint,
            boolean visible,
            boolean manual,
            List<String> tests,
            @JsonInclude(NON_EMPTY) List<String> forbid,
            @JsonInclude(NON_EMPTY) List<String> require,
            @JsonInclude(NON_EMPTY) String in,
            @JsonInclude(NON_EMPTY) List<String> needs,
            @JsonInclude(NON_EMPTY) String style,
            @JsonInclude(NON_EMPTY) String ownTests,
            @JsonInclude(NON_EMPTY) String io,
            @Nullable Comparison compare,
            @JsonInclude(NON_DEFAULT) boolean bonus) {

        public Criterion {
            forbid = stripped(forbid);
            require = stripped(require);
            in = requireNonNullElse(in, "");
            needs = requireNonNullElse(needs, List.of());
            style = requireNonNullElse(style, "");
            ownTests = requireNonNullElse(ownTests, "");
            io = requireNonNullElse(io, "");
            TomlFile.require(
                    compare == null || !io.isEmpty(), "\"compare\" says how io is judged. Add io, or remove it");
            boolean rules = !forbid.isEmpty() || !require.isEmpty();
            boolean otherChecks = !style.isEmpty() || !ownTests.isEmpty() || !io.isEmpty();
            TomlFile.require(
                    rules || in.isEmpty(), "\"in\" says where forbid and require hold. Add one of them, or remove it");
            TomlFile.require(
                    !manual || (!rules && !otherChecks && needs.isEmpty()),
                    "a person scores a manual criterion, so it can have no checks and no needs. Give those a criterion of their own");
            tests = requireNonNullElse(tests, List.of());
            hint = requireNonNullElse(hint, "");
            TomlFile.require(
                    points.signum() >= 0 && points.stripTrailingZeros().scale() <= 2,
                    "\"points\" must be 0 or more, with two decimals at most");
        }

        private static List<String> stripped(@Nullable List<String> names) {
            return names == null ? List.of() : names.stream().map(String::strip).toList();
        }

        /** Makes a criterion that has nothing but tests. */
        public Criterion(
                String id,
                String title,
                BigDecimal points,
                String hint,
                boolean visible,
                boolean manual,
                List<String> tests) {
            this(
                    id, title, points, hint, visible, manual, tests, List.of(), List.of(), "", List.of(), "", "", "",
                    null, false);
        }

        public boolean hasRules() {
            return !forbid.isEmpty() || !require.isEmpty();
        }

        public boolean hasOwnTests() {
            return !ownTests.isEmpty();
        }

        /** Whether it has a key, other than {@code tests}, that asks for checks. */
        public boolean hasRubricChecks() {
            return hasRules() || hasOwnTests() || !style.isEmpty() || !io.isEmpty();
        }

        private void checkNeeds(List<Criterion> all) {
            for (String needed : needs) {
                List<String> others = all.stream()
                        .filter(other -> !other.manual)
                        .map(Criterion::id)
                        .filter(other -> !other.equals(id) && exerciseOf(other).equals(exerciseOf(id)))
                        .toList();
                TomlFile.require(
                        others.contains(needed),
                        "the criterion \"" + id + "\" needs \"" + needed + "\"." + NearMiss.hint(needed, others)
                                + " It can need only another criterion of its own exercise, and no manual one");
            }
        }

        // It loses its needs, because those may be hidden criteria, which the self-check does not run.
        private Criterion forSelfCheck() {
            String shown = hasOwnTests() ? "Your tests pass on your own program" : title;
            return new Criterion(
                    id, shown, HUNDRED, hint, true, false, tests, forbid, require, in, List.of(), style, ownTests, io,
                    compare, bonus);
        }

        private Criterion forStudents() {
            return visible
                    ? this
                    : new Criterion(
                            id, title, points, "", false, manual, List.of(), forbid, require, in, needs, "", ownTests,
                            "", null, bonus);
        }
    }

    public Rubric {
        title = requireNonNullElse(title, "Assignment");
        javaLevel = requireNonNullElse(javaLevel, 17);
        allow = requireNonNullElse(allow, List.of());
        exercises = requireNonNullElse(exercises, List.of());
        criteria = requireNonNullElse(criteria, List.of());
        int jdk = Runtime.version().feature();
        TomlFile.require(
                javaLevel >= OLDEST_JAVA && javaLevel <= jdk,
                "java = " + javaLevel + " is not a level that this JDK can compile. Choose one from " + OLDEST_JAVA
                        + " to " + jdk + ", or set JAVA_HOME to a newer JDK");
        List<String> exerciseIds = exercises.stream().map(Exercise::id).toList();
        Set<String> ids = new HashSet<>();
        for (String id : Stream.concat(exerciseIds.stream(), criteria.stream().map(Criterion::id))
                .toList()) {
            TomlFile.require(ids.add(id), "the id \"" + id + "\" is used twice. Rename or remove one");
        }
        for (Criterion criterion : criteria) {
            TomlFile.require(
                    exerciseIds.contains(exerciseOf(criterion.id)),
                    "the criterion \"" + criterion.id
                            + "\" belongs to no exercise. Its id must be an exercise's id, a dot and a name");
        }
        criteria = criteria.stream()
                .sorted(comparingInt(criterion -> exerciseIds.indexOf(exerciseOf(criterion.id))))
                .toList();
        for (Criterion criterion : criteria) {
            criterion.checkNeeds(criteria);
        }
    }

    public static Rubric read(Path file) {
        Rubric rubric = TomlFile.read(file, "rubric", Rubric.class);
        TomlFile.require(
                rubric.max().signum() > 0, file + ": there are no points to earn. Add [[exercises]] and [[criteria]].");
        return rubric;
    }

    /** Returns the id of the exercise to which a criterion belongs. */
    public static String exerciseOf(String criterionId) {
        return criterionId.substring(0, Math.max(0, criterionId.indexOf('.')));
    }

    public Exercise exercise(String id) {
        return exercises.stream()
                .filter(exercise -> exercise.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadInput("There is no exercise \"" + id + "\". The rubric has "
                        + exercises.stream().map(Exercise::id).collect(joining(", ")) + "."));
    }

    public List<Criterion> criteriaOf(Exercise exercise) {
        return criteria.stream()
                .filter(criterion -> exerciseOf(criterion.id).equals(exercise.id()))
                .toList();
    }

    /** Returns the criteria that one needs, and those that they need in turn. */
    public List<Criterion> neededBy(Criterion criterion) {
        List<Criterion> found = new ArrayList<>(List.of(criterion));
        for (int i = 0; i < found.size(); i++) {
            List<String> ids = found.get(i).needs;
            found.addAll(criteria.stream()
                    .filter(other -> ids.contains(other.id) && !found.contains(other))
                    .toList());
        }
        return found.subList(1, found.size());
    }

    /** Warns of each {@code allow} rule that starts with !, which seems to forbid something and does not. */
    public List<String> warnings() {
        return exercises.stream()
                .flatMap(exercise -> allowFor(exercise).stream())
                .filter(rule -> rule.startsWith("!"))
                .distinct()
                .map(rule -> "In the rubric, allow = [\"" + rule
                        + "\"] forbids nothing. Remove it, and add a criterion of its own with forbid = [\""
                        + rule.substring(1).strip().replaceFirst("\\s+", "#") + "\"].")
                .toList();
    }

    public List<String> classNames() {
        return exercises.stream()
                .flatMap(exercise -> exercise.classNames().stream())
                .toList();
    }

    public List<String> allowFor(Exercise exercise) {
        return Stream.concat(allow.stream(), exercise.allow().stream()).toList();
    }

    /** Returns the criterion whose {@code tests} name a check most exactly: a method before its class. */
    public Optional<String> criterionNaming(String checkId) {
        TreeMap<Integer, Set<String>> byExactness = new TreeMap<>();
        for (Criterion criterion : criteria) {
            criterion.tests.stream()
                    .flatMap(name -> TestName.exactness(name, checkId).stream())
                    .forEach(rank -> byExactness
                            .computeIfAbsent(rank, unused -> new TreeSet<>())
                            .add(criterion.id));
        }
        Set<String> naming =
                byExactness.isEmpty() ? Set.of() : byExactness.lastEntry().getValue();
        TomlFile.require(
                naming.size() < 2,
                "The rubric names the test " + checkId + " under " + String.join(" and ", naming)
                        + ". Keep it under one.");
        return naming.stream().findFirst();
    }

    /** Returns the points of which a slip costs a share. Those of a bonus count only if the exercise has no others. */
    public BigDecimal max(Exercise exercise) {
        Rubric alone = only(List.of(exercise.id()));
        return alone.max().signum() > 0 ? alone.max() : alone.bonus();
    }

    public BigDecimal max() {
        return sum(false);
    }

    /** Returns the points that can be earned on top of the maximum. */
    public BigDecimal bonus() {
        return sum(true);
    }

    private BigDecimal sum(boolean bonus) {
        return criteria.stream()
                .filter(criterion -> criterion.bonus == bonus)
                .map(Criterion::points)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public Optional<BigDecimal> pointsOf(String criterionId) {
        return criteria.stream()
                .filter(criterion -> criterion.id.equals(criterionId))
                .map(Criterion::points)
                .findFirst();
    }

    /** Narrows the rubric to these exercises; none means all. */
    public Rubric only(List<String> ids) {
        List<Exercise> wanted = ids.stream().map(this::exercise).toList();
        List<Exercise> chosen = exercises.stream()
                .filter(exercise -> ids.isEmpty() || wanted.contains(exercise))
                .toList();
        String titles = chosen.stream().map(Exercise::title).collect(joining(" and "));
        List<Criterion> kept =
                chosen.stream().map(this::criteriaOf).flatMap(List::stream).toList();
        return new Rubric(chosen.equals(exercises) ? title : titles, javaLevel, allow, chosen, kept, slips);
    }

    public Rubric withoutSlips() {
        return new Rubric(title, javaLevel, allow, exercises, criteria, null);
    }

    /** Returns the id of an exercise's checks for practice. Only the self-check runs those, and no rubric lists them. */
    public static String practiceOf(String exerciseId) {
        return exerciseId + ".practice";
    }

    /**
     * Returns what the self-check runs: for each exercise its practice, and its visible criteria. It shows no score, so
     * the points only let the search for slips tell better from worse. A logic slip is given a cost of 100%,
     * which turns the search for those off.
     */
    public Rubric forSelfCheck() {
        List<Criterion> all = new ArrayList<>();
        for (Exercise exercise : exercises) {
            String id = practiceOf(exercise.id());
            if (pointsOf(id).isEmpty()) {
                all.add(new Criterion(id, exercise.title(), HUNDRED, "", true, false, List.of()));
            }
        }
        criteria.stream()
                .filter(criterion -> criterion.visible && !criterion.manual)
                .forEach(criterion -> all.add(criterion.forSelfCheck()));
        SlipPolicy noLogicSlips = new SlipPolicy(BigDecimal.ZERO, BigDecimal.ZERO, HUNDRED, 3);
        return new Rubric(title, javaLevel, allow, exercises, all, noLogicSlips);
    }

    /** Returns the rubric that goes into a handout. Hidden criteria keep their points, and lose their hints and tests. */
    public Rubric forStudents() {
        List<Criterion> shown = criteria.stream().map(Criterion::forStudents).toList();
        return new Rubric(title, javaLevel, allow, exercises, shown, null);
    }
}
