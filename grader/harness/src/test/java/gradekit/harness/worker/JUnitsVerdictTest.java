package gradekit.harness.worker;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.compile.SuiteCompiler;
import gradekit.harness.input.TextFile;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestExecutionResult.Status;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.vintage.engine.VintageTestEngine;

/** Runs the same tests on the same programs under the JUnit Platform alone and under the kit, and compares each case. */
class JUnitsVerdictTest {
    private static final String PILE = """
            import java.util.*;
            public class Pile {
                private List<Integer> items = new ArrayList<>();
                public void push(int item) { assert item >= 0; items.add(item); }
                public int pop() { if (items.isEmpty()) throw new IllegalStateException(); return items.remove(size() - 1); }
                public int size() { return items.size(); }
                public List<Integer> all() { return new ArrayList<>(items); }
            }
            """;
    private static final String TESTS =
            String.join("\n", TextFile.resourceLines(JUnitsVerdictTest.class, "/PileTests.txt"));

    private static PlainSuite suite;
    private static Set<String> skippedForTheSolution;

    @TempDir
    Path classes;

    @BeforeAll
    static void compileTheSuite() throws IOException {
        suite = new PlainSuite(List.of(pile("", "")), List.of(), TESTS);
        skippedForTheSolution = suite.run(List.of(pile("", "")), Set.of()).stream()
                .flatMap(message -> message instanceof Message.Skipped it ? Stream.of(it.id()) : Stream.empty())
                .collect(toSet());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class Pile                | class Pile                                                          | 0
            items.remove(size() - 1); | items.get(size() - 1);                                              | 12
            items.remove(size() - 1); | items.get(size() - 1); } static int made; { made++;                 | 12
            items.remove(size() - 1); | items.remove(0);                                                    | 2
            private List              | private static List                                                 | 1
            new ArrayList<>(items)    | List.of()                                                           | 3
            assert item >= 0;         | ''                                                                  | 1
            new IllegalStateException | new ArithmeticException                                             | 1
            items.add(item);          | items.add(item / size());                                           | 19
            """)
    void eachCasePassesOrFailsAsUnderJUnit(String old, String replacement, int failingChecks) throws IOException {
        Source program = pile(old, replacement);
        Map<String, List<Case>> alone = underJUnitAlone(program);

        Map<String, Outcome> whole = outcomes(program, skippedForTheSolution);
        whole.keySet().removeAll(skippedForTheSolution);
        assertThat(whole.keySet()).hasSize(suite.checks().size() - 1);
        whole.forEach((check, outcome) -> assertThat(outcome.verdict() == Verdict.PASSED)
                .as("%s: %s", check, outcome)
                .isEqualTo(passes(alone.getOrDefault(check, List.of()))));
        assertThat(whole.values()).noneMatch(outcome -> outcome.verdict().undecided());
        assertThat(whole.values().stream().filter(outcome -> outcome.failure() != null))
                .hasSize(failingChecks);

        // With all its other cases left uncounted, a check's outcome is that of one case.
        for (int number = 0; number < 3; number++) {
            Map<String, Case> chosen = new HashMap<>();
            Set<String> others = new HashSet<>(skippedForTheSolution);
            for (Map.Entry<String, List<Case>> check : alone.entrySet()) {
                for (int i = 0; i < check.getValue().size(); i++) {
                    Case it = check.getValue().get(i);
                    if (i == number && it.status != Status.ABORTED) {
                        chosen.put(check.getKey(), it);
                    } else {
                        others.add(it.id);
                    }
                }
            }
            Map<String, Outcome> single = outcomes(program, others);
            chosen.forEach((check, one) -> assertThat(single.get(check).verdict() == Verdict.PASSED)
                    .as(one.id)
                    .isEqualTo(one.status == Status.SUCCESSFUL));
        }
    }

    private record Case(String id, Status status) {}

    private static boolean passes(List<Case> cases) {
        return !cases.isEmpty() && cases.stream().noneMatch(one -> one.status == Status.FAILED);
    }

    private static Map<String, Outcome> outcomes(Source program, Set<String> notCounted) {
        return PlainSuite.outcomesIn(suite.run(List.of(program), notCounted));
    }

    /** Returns the cases of each test method. Those of a class that fails as a whole have failed. */
    private Map<String, List<Case>> underJUnitAlone(Source program) throws IOException {
        for (Map.Entry<String, byte[]> file : SuiteCompiler.compile(
                        List.of(), List.of(program, new Source("Tests.java", TESTS)), List.of(), 17)
                .entrySet()) {
            Files.write(classes.resolve(file.getKey().replace('/', '-')), file.getValue());
        }
        Map<String, List<Case>> cases = new TreeMap<>();
        TestExecutionListener listener = new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                Optional<String> check = TestIds.checkOf(test.getUniqueIdObject());
                if (check.isPresent() && (test.isTest() || result.getStatus() == Status.FAILED)) {
                    cases.computeIfAbsent(check.get(), unused -> new ArrayList<>())
                            .add(new Case(test.getUniqueId(), result.getStatus()));
                } else if (result.getStatus() == Status.FAILED) {
                    cases.entrySet().stream()
                            .filter(entry -> entry.getKey().startsWith(TestIds.classOf(test.getUniqueIdObject())))
                            .forEach(entry -> entry.getValue().replaceAll(own -> new Case(own.id, Status.FAILED)));
                }
            }
        };
        Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .addTestEngines(new JupiterTestEngine(), new VintageTestEngine())
                .build());
        for (String testClass : suite.checks().stream()
                .map(id -> id.split("[#$]")[0])
                .distinct()
                .toList()) {
            try (URLClassLoader loader =
                    new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
                loader.setDefaultAssertionStatus(true);
                launcher.execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(loader, testClass))
                                .configurationParameter("junit.vintage.discovery.issue.reporting.enabled", "false")
                                .build(),
                        listener);
            }
        }
        return cases;
    }

    private static Source pile(String old, String replacement) {
        assertThat(PILE).contains(old);
        return new Source("Pile.java", PILE.replace(old, replacement));
    }
}
