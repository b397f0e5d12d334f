package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.command.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Lets the tests' workers start from an archive of their classes, as those of grade.sh do. That halves each start. */
final class ClassArchive {
    private static final String PROPERTY = "gradekit.classdata";

    private ClassArchive() {}

    /** Makes the archive, unless this JVM has done so already. */
    static synchronized void use() {
        if (System.getProperty(PROPERTY) != null) {
            return;
        }
        String fork = System.getProperty("test.fork", "");
        Path lib = Kits.SHIPPED.lib();
        Path work = lib.resolveSibling("archive" + fork);
        Path list = work.resolve("classes.list");
        // A worker in the sandbox can read only the folder of the jars.
        String flag = "-XX:SharedArchiveFile=" + lib.resolve("tests" + fork + ".jsa");
        try {
            Files.createDirectories(work);
            System.setProperty(PROPERTY, "-XX:DumpLoadedClassList=" + list);
            String solution = Kits.SMALL.home().resolve("solution").toString();
            PrintWriter log = new PrintWriter(new StringWriter());
            Main.run(
                    Main.Context.of(Kits.SMALL),
                    log,
                    log,
                    solution,
                    "--sandbox",
                    "off",
                    "--fresh",
                    "-o",
                    work.resolve("out").toString());
            Process dump = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-Xshare:dump",
                            "-XX:SharedClassListFile=" + list,
                            flag,
                            "-cp",
                            lib + "/*")
                    .redirectErrorStream(true)
                    .redirectOutput(work.resolve("log").toFile())
                    .start();
            assertThat(dump.onExit().join().exitValue())
                    .as("see " + work.resolve("log"))
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            System.setProperty(PROPERTY, flag);
        }
    }
}
