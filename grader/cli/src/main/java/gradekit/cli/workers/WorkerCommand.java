package gradekit.cli.workers;

import gradekit.harness.run.WorkFolder;
import gradekit.harness.worker.WorkerMain;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** How to start a worker JVM. */
record WorkerCommand(WorkerFiles files, boolean sandboxed) {

    private static final List<String> JVM = List.of(
            // Three copies of a program with 128 MB in static fields, and room for the compiler. Few workers grow so
            // far.
            "-Xmx480m",
            "-Xms128m",
            "-Xmn64m",
            // Each check loads classes anew. With the default, that forces a full collection every few students.
            "-XX:MetaspaceSize=80m",
            // Classes live for one check, which is too short for the optimising compiler to pay off.
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            // Large pages save a little time. Only Linux knows the flag.
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseTransparentHugePages",
            // A program that steers by exceptions should not pay for recording JUnit's frames, or for the JVM's log.
            "-XX:MaxJavaStackTraceDepth=32",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-LogEvents",
            "-XX:+DisableExplicitGC",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-Xshare:auto",
            "-Xlog:disable",
            // The same verdicts whatever the machine's language and place.
            "-Dfile.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-Duser.timezone=UTC",
            "-Djava.awt.headless=true");

    /** Starts a worker. Outside the sandbox, it keeps its files in the given empty folder. */
    Process start(Path folder) throws IOException {
        String scratch = sandboxed ? Sandbox.SCRATCH : folder.toString();
        Path javaHome = Path.of(System.getProperty("java.home")).toRealPath();
        Path jars = files.lib().toRealPath();
        List<Path> readable = Stream.of(List.of(javaHome, jars), files.libraries(), files.testLibraries())
                .flatMap(List::stream)
                .toList();
        List<String> words = new ArrayList<>(sandboxed ? Sandbox.prefix(readable) : List.of());
        words.add(javaHome.resolve("bin").resolve("java").toString());
        words.addAll(JVM);
        // grade.sh names the flag with which a worker lists its classes, or finds them archived.
        String classData = System.getProperty("gradekit.classdata", "");
        if (!classData.isEmpty()) {
            words.add(classData);
        }

        words.addAll(
                List.of("-D" + WorkFolder.PROPERTY + "=" + scratch, "-Djava.io.tmpdir=" + Path.of(scratch, "tmp")));
        // Mockito would otherwise start a second JVM to attach this agent, which the sandbox does not let it.
        files.testLibraries().stream()
                .filter(jar -> String.valueOf(jar.getFileName()).startsWith("byte-buddy-agent"))
                .limit(1)
                .forEach(jar -> words.add("-javaagent:" + jar));
        String classPath =
                jars + File.separator + "*" + File.pathSeparator + jars.resolve("pmd") + File.separator + "*";
        words.addAll(List.of("-cp", classPath, WorkerMain.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        if (!sandboxed) {
            Files.createDirectory(folder.resolve("tmp"));
            builder.directory(Files.createDirectory(folder.resolve("work")).toFile());
        }
        // The environment may hold a CI system's secrets. Windows cannot start a JVM without SystemRoot.
        builder.environment().keySet().retainAll(Set.of("PATH", "SystemRoot", "SYSTEMROOT"));
        builder.environment().put("LC_ALL", "C.UTF-8");
        try {
            return builder.start();
        } catch (IOException e) {
            throw new NotInstalled(e);
        }
    }

    /** The program to start was not found. */
    static final class NotInstalled extends IOException {
        private static final long serialVersionUID = 1L;

        NotInstalled(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }
}
