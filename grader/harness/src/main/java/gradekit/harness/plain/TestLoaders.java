package gradekit.harness.plain;

import gradekit.harness.run.Session;
import java.util.HashMap;
import java.util.Map;

/** The copies of the test classes that have been loaded on top of one student's program. */
final class TestLoaders {
    // For each test class, the methods that the JVM refuses with this program, each with its complaint.
    private final Map<String, Map<String, String>> unfit = new HashMap<>();
    private final Map<String, TestLoader> lastOfEachClass = new HashMap<>();

    private TestLoaders() {}

    /** Returns a loader in which a test class and its helpers are as good as new. */
    static TestLoader forRun(Session session, TestClasses tests, String testClass, ClassLoader program) {
        TestLoaders earlier =
                (TestLoaders) session.memory().computeIfAbsent(TestLoaders.class, unused -> new TestLoaders());
        TestLoader loader = earlier.lastOfEachClass.remove(testClass);
        // Classes without static state can be used again, and loading them would be most of a short test's work.
        if (loader == null || !loader.isAsGoodAsNewOn(program)) {
            loader = TestLoader.of(
                    tests, tests.needs(testClass), program, session.classes().libraries(), earlier.unfit);
        }
        // A copy with static fields is never used again, and must not keep their memory.
        if (!session.classes().hasStaticState() && loader.isAsGoodAsNewOn(program)) {
            earlier.lastOfEachClass.put(testClass, loader);
        }
        return loader;
    }
}
