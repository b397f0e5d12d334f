package gradekit.harness;

import gradekit.harness.run.Attempt;
import gradekit.harness.runtime.StandardStreams;
import java.io.IOException;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.support.AnnotationSupport;

/** Gives each check its program. A worker has chosen one already; under Maven or an IDE it is the {@link LocalTree}. */
final class CheckExtension implements BeforeEachCallback, AfterEachCallback {

    private boolean local;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        local = Attempt.current().isEmpty();
        if (local) {
            String criterion = AnnotationSupport.findAnnotation(context.getElement(), Criterion.class)
                    .or(() -> AnnotationSupport.findAnnotation(
                            context.getRequiredTestClass(), Criterion.class, context.getEnclosingTestClasses()))
                    .orElseThrow()
                    .value();
            Attempt.makeCurrent(LocalTree.attempt(criterion.substring(0, criterion.indexOf('.'))));
        }
        Program.forgetCurrent();
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        Program.forgetCurrent();
        StandardStreams.restore();
        if (local) {
            Attempt.makeCurrent(null);
            LocalTree.finishCheck();
        }
    }
}
