package gradekit.cli.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import gradekit.cli.grading.CountedChecks;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.SuiteCompiler;
import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.input.BadInput;
import gradekit.harness.plain.SignatureCheck;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Calibration;
import gradekit.harness.worker.Check;
import gradekit.harness.worker.Job;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;

/** The part of the suite that goes into a handout: the checks of the visible criteria, and what they use. */
final class VisibleSuite {
    private static final String SHARED = "suite.visible.";
    private static final String SETTINGS = "junit-platform.properties|mockito-extensions/.*";

    private final CountedChecks checks;
    private final List<Check> selfCheck;
    // These are the checks of the self-check that have a class in the suite.
    private final List<Check> visible;
    private final Set<String> needs;

    /** Refuses a rubric whose visible checks would give hidden ones away. */
    VisibleSuite(Rubric whole, Rubric inUse, CountedChecks checks) {
        this.checks = checks;
        this.selfCheck = checks.of(inUse.forSelfCheck().criteria());
        this.visible = selfCheck.stream()
                .filter(check -> !check.id().endsWith(SignatureCheck.ID))
                .filter(check -> checks.rubricCheck(check.id()).isEmpty())
                .toList();
        this.needs = checks.needsOf(inUse.forSelfCheck().criteria());
        List<Check> hidden = new ArrayList<>(checks.checks());
        hidden.removeAll(checks.of(whole.forSelfCheck().criteria()));
        visible.forEach(check -> requireNoSecret(check, testClasses(hidden)));
    }

    /** Returns the classes and resources of the suite that go out. */
    Map<String, byte[]> files(Map<String, byte[]> suite) {
        // A class of the shared package is withheld if its checks are all for other exercises.
        Set<String> withheld = testClasses(checks.checks());
        withheld.removeAll(testClasses(visible));
        Map<String, byte[]> files = new TreeMap<>();
        suite.forEach((path, bytes) -> {
            String name = path.replace(".class", "").replace('/', '.');
            boolean shared = name.startsWith(SHARED) && !withheld.contains(StringUtils.substringBefore(name, '$'));
            if (shared || needs.contains(name) || (!path.endsWith(".class") && needsResource(path, suite.keySet()))) {
                files.put(path, bytes);
            }
        });
        String solutionClasses = new String(suite.get(SuiteCompiler.SOLUTION_CLASSES), UTF_8)
                .lines()
                .filter(needs::contains)
                .collect(joining("\n"));
        files.put(SuiteCompiler.SOLUTION_CLASSES, solutionClasses.getBytes(UTF_8));
        return files;
    }

    /** Whether the code of a visible test holds this string. */
    boolean hasString(String text) {
        return needs.contains('"' + text);
    }

    boolean usesAssertJ() {
        return needs.stream().anyMatch(name -> name.startsWith("org.assertj."));
    }

    boolean hasTests() {
        return !visible.isEmpty();
    }

    /** Returns the visible checks and cases that do not count. */
    SortedSet<String> skipped() {
        Set<String> own = testClasses(visible);
        return checks.skipped().stream()
                .filter(id -> id.contains(SHARED) || own.stream().anyMatch(id::contains))
                .collect(toCollection(TreeSet::new));
    }

    Map<String, Calibration> calibrations() {
        Map<String, Calibration> calibrations = new TreeMap<>(checks.byExercise(Job.Supplies::calibration));
        calibrations.replaceAll((exercise, whole) -> whole.only(visible));
        return calibrations;
    }

    /** Returns the checks that the keys of visible criteria ask for, by exercise. */
    Map<String, Map<String, RubricCheck>> rubricChecks() {
        List<String> ids = selfCheck.stream().map(Check::id).toList();
        return checks.byExercise(supplies -> {
            Map<String, RubricCheck> shown = new TreeMap<>(supplies.only(ids).rubricChecks());
            shown.replaceAll((id, check) -> check.forStudents());
            return shown;
        });
    }

    // A name without a slash before it is looked up in the package of a class.
    private boolean needsResource(String path, Set<String> suite) {
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        boolean besideAClass =
                needs.stream().anyMatch(name -> suite.contains(folder + ExerciseClasses.simpleName(name) + ".class"));
        return path.matches(SETTINGS)
                || hasString(path)
                || hasString("/" + path)
                || (besideAClass && hasString(path.substring(folder.length())));
    }

    private void requireNoSecret(Check check, Set<String> hiddenClasses) {
        List<String> used = new ArrayList<>(List.of(check.testClass()));
        used.addAll(checks.suite().needs().getOrDefault(check.testClass(), Set.of()));
        for (String name : used) {
            if (hiddenClasses.contains(name) || (name.startsWith("suite.") && !name.startsWith(SHARED))) {
                throw new BadInput("The criterion " + check.criterion() + " is visible, but " + name
                        + " is not for students. Give its checks a class of their own"
                        + (check.plain() ? "." : " in the package suite.visible."));
            }
        }
    }

    private static Set<String> testClasses(List<Check> checks) {
        return checks.stream().map(Check::testClass).collect(toCollection(HashSet::new));
    }
}
