package gradekit.cli.workers;

import gradekit.harness.worker.SuiteFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * All that a worker gets besides the JDK.
 *
 * @param lib the folder of the grader's jars
 * @param libraries what students' programs may use
 * @param suite gives the compiled tests. It may take a while, during which the worker starts
 */
public record WorkerFiles(
        Path lib, List<Path> libraries, List<Path> testLibraries, Supplier<Map<String, byte[]>> suite) {

    public SuiteFiles message() {
        return new SuiteFiles(
                suite.get(),
                libraries.stream().map(Path::toString).toList(),
                testLibraries.stream().map(Path::toString).toList());
    }
}
