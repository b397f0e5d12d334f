package trees;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

class StarterTest {

    @TempDir
    static Path temp;

    private static ClassLoader starter;
    private static ClassLoader solution;

    @BeforeAll
    static void compileBothTrees() throws IOException {
        starter = Tree.compile("starter", temp.resolve("starter"));
        solution = Tree.compile("solution", temp.resolve("solution"));
    }

    @Test
    void everyPracticeTestIsRedOnTheStubs() throws Exception {
        TestExecutionSummary summary = practise(starter);

        assertThat(summary.getTestsSucceededCount()).isZero();
        assertThat(summary.getFailures())
                .isNotEmpty()
                .allMatch(failure -> failure.getException().getMessage().endsWith("not written yet"));
    }

    @Test
    void everyPracticeTestIsGreenWithTheSolution() throws Exception {
        TestExecutionSummary summary = practise(solution);

        assertThat(summary.getFailures())
                .extracting(TestExecutionSummary.Failure::getException)
                .isEmpty();
        assertThat(summary.getTestsSucceededCount()).isPositive().isEqualTo(summary.getTestsFoundCount());
    }

    @Test
    void theSolutionHasEveryPublicSignatureOfTheStarter() throws Exception {
        assertThat(signatures(starter, "starter")).isNotEmpty().isSubsetOf(signatures(solution, "solution"));
    }

    private static Set<String> signatures(ClassLoader tree, String name) throws Exception {
        Set<String> signatures = new TreeSet<>();
        for (String className : Tree.classNames(name + "/src/main/java")) {
            Class<?> type = tree.loadClass(className);
            Stream.of(type.getConstructors(), type.getMethods(), type.getFields())
                    .flatMap(Stream::of)
                    .forEach(member -> signatures.add(member.toString()));
        }
        return signatures;
    }

    private static TestExecutionSummary practise(ClassLoader tree) throws Exception {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (String className : Tree.classNames("starter/src/test/java")) {
            request.selectors(DiscoverySelectors.selectClass(tree.loadClass(className)));
        }
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create().execute(request.build(), listener);
        return listener.getSummary();
    }
}
