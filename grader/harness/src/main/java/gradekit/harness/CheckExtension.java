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

/** Starts and ends each check, in a worker and under Maven alike. Only a worker has opened a session already. */
final class CheckExtension
        implements BeforeAllCallback,
                TestInstancePreConstructCallback,
                BeforeEachCallback,
                TestExecutionExceptionHandler,
                LifecycleMethodExecutionExceptionHandler,
                AfterEachCallback {

    @Override
    public void beforeAll(ExtensionContext context) {
        LocalTree.openSessionFor(context);
    }

    @Override
    public void preConstructTestInstance(TestInstanceFactoryContext factory, ExtensionContext context) {
        LocalTree.openSessionFor(context);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        LocalTree.openSessionFor(context);
    }

    @Override
    public void handleBeforeEachMethodExecutionException(ExtensionContext context, Throwable thrown) throws Throwable {
        throw Session.current().calls().blame(thrown);
    }

    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable thrown) throws Throwable {
        throw Session.current().calls().blame(thrown);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Session.current().endCheck();
        LocalTree.pauseAfter(context);
    }
}
