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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The part of the suite that goes into a handout: the checks of the visible criteria, and what they use. */
record VisibleSuite(Rubric whole, Rubric rubric, CountedChecks checks) {
    private static final String SHARED = "suite.visible.";
    private static final String SETTINGS = "junit-platform.properties|mockito-extensions/.*";

    Map<String, byte[]> files(Map<String, byte[]> suite) {
        Predicate<String> handedOut = classes();
        Set<String> needs = checks.needsOf(rubric.forSelfCheck().criteria());
        Map<String, byte[]> files = new TreeMap<>();
        suite.forEach((path, bytes) -> {
            // A name without a slash before it is looked up in the package of a class.
            String folder = path.substring(0, path.lastIndexOf('/') + 1);
            boolean besideAClass = needs.stream()
                    .anyMatch(name -> suite.containsKey(folder + ExerciseClasses.simpleName(name) + ".class"));
            boolean namedByATest = needs.contains('"' + path)
                    || needs.contains("\"/" + path)
                    || (besideAClass && needs.contains('"' + path.substring(folder.length())));
            boolean resource = !path.endsWith(".class") && (namedByATest || path.matches(SETTINGS));
            if (resource || handedOut.test(path.replace(".class", "").replace('/', '.'))) {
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

    boolean hasTests() {
        return !visible().isEmpty();
    }

    /** Returns the checks and cases among these that do not count. */
    SortedSet<String> skipped() {
        Set<String> own = testClasses(visible());
        return checks.skipped().stream()
                .filter(id -> id.contains(SHARED) || own.stream().anyMatch(id::contains))
                .collect(toCollection(TreeSet::new));
    }

    Map<String, Calibration> calibrations() {
        Map<String, Calibration> calibrations = new TreeMap<>(checks.byExercise(Job.Supplies::calibration));
        calibrations.replaceAll((exercise, whole) -> whole.only(visible()));
        return calibrations;
    }

    /** Returns the checks that the keys of visible criteria ask for, by exercise. */
    Map<String, Map<String, RubricCheck>> rubricChecks() {
        List<String> ids = checks.of(rubric.forSelfCheck().criteria()).stream()
                .map(Check::id)
                .toList();
        return checks.byExercise(supplies -> {
            Map<String, RubricCheck> shown = new TreeMap<>(supplies.only(ids).rubricChecks());
            shown.replaceAll((id, check) -> check.forStudents());
            return shown;
        });
    }

    private List<Check> visible() {
        return checks.of(rubric.forSelfCheck().criteria()).stream()
                .filter(it -> !it.id().endsWith(SignatureCheck.ID)
                        && checks.rubricCheck(it.id()).isEmpty())
                .toList();
    }

    private Predicate<String> classes() {
        List<Check> visible = visible();
        Set<String> needs = checks.needsOf(rubric.forSelfCheck().criteria());
        Set<String> hidden = testClasses(checks.checks().stream()
                .filter(it -> !checks.of(whole.forSelfCheck().criteria()).contains(it))
                .toList());
        for (Check check : visible) {
            Optional<String> secret = Stream.concat(
                            Stream.of(check.testClass()),
                            checks.suite().needs().getOrDefault(check.testClass(), Set.of()).stream())
                    .filter(it -> hidden.contains(it) || (it.startsWith("suite.") && !it.startsWith(SHARED)))
                    .findFirst();
            if (secret.isPresent()) {
                throw new BadInput("The criterion " + check.criterion() + " is visible, but " + secret.get()
                        + " is not for students. Give its checks a class of their own"
                        + (check.plain() ? "." : " in the package suite.visible."));
            }
        }
        // A class is also withheld if it has checks for other exercises alone.
        Set<String> withheld = testClasses(checks.checks());
        withheld.removeAll(testClasses(visible));
        return name -> needs.contains(name)
                || (name.startsWith(SHARED) && !withheld.contains(StringUtils.substringBefore(name, '$')));
    }

    private static Set<String> testClasses(List<Check> checks) {
        return checks.stream().map(Check::testClass).collect(toCollection(HashSet::new));
    }
}
