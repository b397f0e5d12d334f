package gradekit.cli.kit;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import gradekit.cli.course.Zips;
import gradekit.cli.grading.CountedChecks;
import gradekit.harness.input.BadInput;
import gradekit.harness.plain.SignatureCheck;
import gradekit.harness.rubric.Rubric;
import gradekit.harness.worker.Check;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.lang3.StringUtils;

/** The part of the suite that goes into a handout: the checks of the visible criteria, and what they use. */
record VisibleSuite(Rubric whole, Rubric rubric, CountedChecks checks) {
    private static final String SHARED = "suite.visible.";

    byte[] jar(Path suiteJar) throws IOException {
        Predicate<String> handedOut = classes();
        Set<String> needs = checks.needsOf(rubric.forSelfCheck().criteria());
        Map<String, byte[]> entries = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(suiteJar))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String path = entry.getName();
                boolean namedByATest = Stream.of(path, "/" + path, path.substring(path.lastIndexOf('/') + 1))
                        .anyMatch(it -> needs.contains('"' + it));
                if (!entry.isDirectory()
                        && (handedOut.test(path.replace(".class", "").replace('/', '.'))
                                || (namedByATest && !path.endsWith(".class")))) {
                    entries.put(path, zip.readAllBytes());
                }
            }
        }
        return Zips.of(entries);
    }

    /** Returns the checks and cases among these that do not count. */
    String skipped() {
        Set<String> own = testClasses(checks.of(rubric.forSelfCheck().criteria()));
        return checks.skipped().stream()
                .filter(id -> id.contains(SHARED) || own.stream().anyMatch(id::contains))
                .collect(joining("\n"));
    }

    private Predicate<String> classes() {
        List<Check> visible = checks.of(rubric.forSelfCheck().criteria()).stream()
                .filter(it -> !it.id().endsWith(SignatureCheck.ID))
                .toList();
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
