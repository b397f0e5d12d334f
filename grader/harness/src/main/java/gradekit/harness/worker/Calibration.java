package gradekit.harness.worker;

import gradekit.harness.rubric.Limits;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What a trial on the solution has settled about an exercise's plain tests.
 *
 * @param regrouped the test classes that the solution passes only if their tests share one copy of the program although
 *     nothing says so, or only if they do not although something does
 * @param limits for each check that asks much of the solution, what a student's program may use
 * @param trusted whether the program is the instructor's own solution, and may go on past a call that is not allowed.
 *     That shows all such calls in one run
 */
public record Calibration(SortedSet<String> regrouped, Map<String, Limits> limits, boolean trusted) {
    public static final Calibration NONE = new Calibration(new TreeSet<>(), Map.of());

    public Calibration(SortedSet<String> regrouped, Map<String, Limits> limits) {
        this(regrouped, limits, false);
    }

    /** Returns what these checks may use when they run together, if that is more than usual. */
    Optional<Limits> limitsOf(List<Check> checks) {
        return checks.stream()
                .map(check -> limits.get(check.id()))
                .filter(Objects::nonNull)
                .reduce(Limits::atLeast);
    }

    /** Returns the part that is about these checks. */
    public Calibration only(List<Check> checks) {
        Calibration part = new Calibration(new TreeSet<>(regrouped), new TreeMap<>(limits));
        part.regrouped.retainAll(checks.stream().map(Check::testClass).toList());
        part.limits.keySet().retainAll(checks.stream().map(Check::id).toList());
        return part;
    }
}
