package gradekit.harness.plain;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.junit.rules.Timeout;
import org.junit.runners.model.Statement;

/** What a rewritten test calls in place of its timeouts and its sources of chance. */
public final class TestHooks {
    private TestHooks() {}

    /** Makes the current test fail if it takes longer than this from now on. JUnit 4 reads 0 as no limit. */
    public static void finishWithin(long millis) {
        if (millis > 0) {
            Linker.current().finishWithin(Duration.ofMillis(millis));
        }
    }

    /** Returns a rule with the same limit, which runs the test in the calling thread. */
    public static Timeout inThisThread(Timeout rule) throws ReflectiveOperationException {
        long millis = (long) MethodUtils.invokeMethod(rule, true, "getTimeout", TimeUnit.MILLISECONDS);
        return new Timeout(millis, TimeUnit.MILLISECONDS) {
            @Override
            protected Statement createFailOnTimeoutStatement(Statement test) {
                return new Statement() {
                    @Override
                    public void evaluate() throws Throwable {
                        finishWithin(millis);
                        test.evaluate();
                    }
                };
            }
        };
    }

    // Every student gets the same random inputs, on every run.
    public static long seed() {
        return Linker.current().random().nextLong();
    }

    public static double random() {
        return Linker.current().random().nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, Linker.current().random());
    }
}
