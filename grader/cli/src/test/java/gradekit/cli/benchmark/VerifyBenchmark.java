package gradekit.cli.benchmark;

import gradekit.cli.Fixtures;
import gradekit.cli.Kits;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Measures what an instructor waits for after each edit of a test, for docs/performance.md. */
class VerifyBenchmark {
    private static final int REPEATS = 5;

    @TempDir
    Path temp;

    @BeforeEach
    void buildTheGrader() throws Exception {
        Measure.buildTheGrader(temp);
    }

    @Test
    void afterAnEditOfOneTest() throws Exception {
        Path script = Kits.SHIPPED.home().resolve("grade.sh");
        Path project = temp.resolve("project");
        FileUtils.copyDirectory(
                Kits.SHIPPED
                        .home()
                        .resolve("tests/samples/exercises/bank/project")
                        .toFile(),
                project.toFile());
        Measure.command(temp, script, "new", "bank", "--from", "project");
        Measure.command(project, "mvn", "--batch-mode", "test");

        Path archive = temp.resolve("bare.jsa");
        bareRun(project, "-XX:ArchiveClassesAtExit=" + archive);
        double own = 0;
        double maven = 0;
        double bare = 0;
        for (int i = 0; i < REPEATS; i++) {
            for (String folder : List.of("project", "bank/tests")) {
                Path test = temp.resolve(folder + "/src/test/java/InterestTest.java");
                Fixtures.write(test, Fixtures.read(test) + "class Edit" + i + " {}\n");
            }
            own += Measure.command(temp, script, "verify", "-a", "bank").seconds() / REPEATS;
            maven += Measure.command(project, "mvn", "--batch-mode", "--offline", "test")
                            .seconds()
                    / REPEATS;
            bare += bareRun(project, "-XX:SharedArchiveFile=" + archive).seconds() / REPEATS;
        }
        Measure.print(
                "javac and JUnit alone, in one tuned JVM: %.2f s, which is %.2f of Maven's time", bare, bare / maven);
        Measure.print(
                "verify after an edit: %.2f s, against %.2f s for Maven: %.2f of the time", own, maven, own / maven);
    }

    /** Does the least that any new process must: it compiles the project and runs its tests once, with no guard. */
    private Measure.Cost bareRun(Path project, String archiveFlag) throws Exception {
        // The JVM archives only classes that come from jars.
        Path jar = temp.resolve("bare.jar");
        if (!Files.exists(jar)) {
            String name = BareRun.class.getName().replace('.', '/') + ".class";
            Fixtures.write(jar, Fixtures.zip(name, IOUtils.resourceToByteArray("/" + name)));
        }
        return Measure.command(
                project,
                Path.of(System.getProperty("java.home"), "bin", "java"),
                archiveFlag,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                jar + File.pathSeparator + Kits.SHIPPED.lib() + "/*",
                BareRun.class.getName());
    }

    static final class BareRun {
        public static void main(String[] args) throws IOException {
            Path classes = Files.createTempDirectory(Path.of("target"), "bare");
            List<String> words = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
            FileUtils.listFiles(new File("src"), new String[] {"java"}, true)
                    .forEach(file -> words.add(file.getPath()));
            ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(new String[0]));
            Thread.currentThread()
                    .setContextClassLoader(
                            new URLClassLoader(new URL[] {classes.toUri().toURL()}));
            SummaryGeneratingListener results = new SummaryGeneratingListener();
            LauncherFactory.create()
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .selectors(DiscoverySelectors.selectClasspathRoots(Set.of(classes)))
                                    .build(),
                            results);
            System.exit(results.getSummary().getTestsSucceededCount() > 0 ? 0 : 1);
        }
    }
}
