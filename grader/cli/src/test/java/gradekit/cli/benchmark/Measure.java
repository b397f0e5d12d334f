package gradekit.cli.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import gradekit.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** Clocks for work, and scales for processes. */
final class Measure {
    static final int JOBS = 2;

    /** What a command took. The memory is the peak of the resident sizes of all its processes together. */
    record Cost(double seconds, long megabytes) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.1f s, %d MB", seconds, megabytes);
        }
    }

    interface Task<T> {
        void run(T item) throws Exception;
    }

    private Measure() {}

    /** Works through the items, two at a time, and returns the wall time for each in seconds. */
    static <T> double each(List<T> items, Task<T> task) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(JOBS);
        long start = System.nanoTime();
        try {
            for (Future<?> done : items.stream()
                    .map(item -> threads.submit(() -> {
                        task.run(item);
                        return item;
                    }))
                    .toList()) {
                done.get();
            }
        } finally {
            threads.shutdownNow();
        }
        return (System.nanoTime() - start) / 1e9 / items.size();
    }

    static void print(String format, Object... values) {
        System.out.printf(Locale.ROOT, format + "%n", values);
    }

    static void compare(String what, Cost cost, Cost usual) {
        print("%s: %s; %.2f times the time", what, cost, cost.seconds() / usual.seconds());
    }

    /** Counts the students of a run whose result lists a slip. */
    static long studentsWithSlips(Path reports) {
        Run run = new Run(0, "", "", reports);
        return Stream.of(reports.resolve("students").toFile().list())
                .filter(id -> !run.result(id).path("slips").isEmpty())
                .count();
    }

    /** Waits until a kit has archived its classes, which starts in the background when its first command has ended. */
    static void awaitArchive(Path home) throws Exception {
        command(home.resolve(".build"), "sh", "-c", "sleep 2; while ls -d lib-*/*.work; do sleep 1; done");
    }

    /** Builds the grader, and lets it finish its work in the background. */
    static void buildTheGrader(Path folder) throws Exception {
        gradeSh(folder, "--version");
        awaitArchive(Kits.SHIPPED.home());
    }

    static Cost gradeSh(Path folder, Object... words) throws Exception {
        return command(folder, ArrayUtils.addFirst(words, Kits.SHIPPED.home().resolve("grade.sh")));
    }

    /** Runs a command that must succeed. Memory is read from /proc, so it is 0 outside Linux. */
    static Cost command(Path folder, Object... words) throws Exception {
        long start = System.nanoTime();
        Process process = start(folder, words);
        long peak = 0;
        while (!process.waitFor(250, TimeUnit.MILLISECONDS)) {
            peak = Math.max(
                    peak,
                    Stream.concat(Stream.of(process.toHandle()), process.descendants())
                            .mapToLong(Measure::kilobytes)
                            .sum());
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        assertThat(process.exitValue())
                .as(() -> Fixtures.read(folder.resolve("log")))
                .isZero();
        return new Cost(seconds, peak / 1024);
    }

    /** Starts a command in a folder, where its output goes to the file {@code log}. */
    static Process start(Path folder, Object... words) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Stream.of(words).map(Object::toString).toList());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    private static long kilobytes(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmRSS:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
