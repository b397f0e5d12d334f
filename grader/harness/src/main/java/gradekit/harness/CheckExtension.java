package gradekit.harness;

import gradekit.harness.run.Session;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.LifecycleMethodExecutionExceptionHandler;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.api.extension.TestInstanceFactoryContext;
import org.junit.jupiter.api.extension.TestInstancePreConstructCallback;

/** Starts and ends each check, in a worker and under Maven alike. It is public only so that JUnit can find it. */
public final class CheckExtension
        implements BeforeAllCallback,
                TestInstancePreConstructCallback,
                BeforeEachCallback,
                TestExecutionExceptionHandler,
                LifecycleMethodExecutionExceptionHandler,
                AfterEachCallback {

    @Override
    public void beforeAll(ExtensionContext context) {
        LocalTree.openSessionFor(context);
        if (Session.isOpen() && context.getEnclosingTestClasses().isEmpty()) {
            Session.current().folder().reset();
        }
    }

    @Override
    public void preConstructTestInstance(TestInstanceFactoryContext factory, ExtensionContext context) {
        startCheck(context);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        startCheck(context);
    }

    @Override
    public void handleBeforeEachMethodExecutionException(ExtensionContext context, Throwable thrown) throws Throwable {
        handleTestExecutionException(context, thrown);
    }

    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable thrown) throws Throwable {
        throw Session.isOpen() ? Session.current().blame(thrown) : thrown;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (Session.isOpen()) {
            Session.current().endCheck();
        }
        LocalTree.pauseAfter(context);
    }

    // The folder is not reset for a plain test, which must keep the files that its @BeforeAll has made.
    private static void startCheck(ExtensionContext context) {
        LocalTree.openSessionFor(context);
        if (Session.isOpen() && context.getRequiredTestClass().getName().startsWith("suite.")) {
            Session.current().folder().reset();
        }
    }
}
