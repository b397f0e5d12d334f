package gradekit.harness.compile;

import gradekit.harness.outcome.Failure;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One exercise, compiled.
 *
 * @param className the binary name of the exercise's class
 * @param classes the class files, by binary name
 * @param files for each class, the path of its source
 * @param brokenDriver why the files that may hold {@code main} were left out, if they were
 */
public record Build(
        String className,
        Map<String, byte[]> classes,
        Map<String, String> files,
        List<String> notes,
        @Nullable Failure brokenDriver) {}
