package gradekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gradekit.cli.course.OutputFolder;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoseNothingTest {

    @TempDir
    Path temp;

    @Test
    void aFileOfSomeoneElsesIsNeverOverwritten() {
        Path theirs = Fixtures.write(temp.resolve("grades.csv"), "mine");

        Run run = Run.of(Solution.FOLDER, "-o", temp);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("grades.csv is in the way");
        assertThat(theirs).hasContent("mine");
    }

    @Test
    void onlyTheGradersOwnUnchangedFilesAreRemoved() throws IOException {
        try (OutputFolder out = OutputFolder.claim(temp)) {
            for (String path : List.of("students/a/old", "students/b/edited", "students/c/kept")) {
                out.write(path, "1");
            }
        }
        Fixtures.write(temp.resolve("students/b/edited"), "2");
        Fixtures.write(temp.resolve("students/d/theirs"), "3");

        try (OutputFolder out = OutputFolder.claim(temp)) {
            out.write("students/c/kept", "4");
            assertThatThrownBy(() -> out.write("students/b/edited", "5")).isInstanceOf(BadInput.class);
            out.removeStale(path -> true);
        }

        assertThat(Fixtures.contents(temp.resolve("students")))
                .isEqualTo(Map.of("b/edited", "2", "c/kept", "4", "d/theirs", "3"));
    }

    @Test
    @Tag("slow")
    void twoRunsOnOneFolderDoNotMix() throws Exception {
        try (OutputFolder first = OutputFolder.claim(temp)) {
            Process second =
                    Run.process(Kits.SMALL, Solution.FOLDER, "-o", first.root()).start();

            assertThat(new String(second.getInputStream().readAllBytes(), UTF_8))
                    .contains("Another run is writing");
            assertThat(second.waitFor()).isEqualTo(2);
        }
    }

    @Test
    void aFullDiskLeavesTheEarlierFileWhole() throws IOException {
        assumeTrue(Files.exists(Path.of("/dev/full")), "this system has no device that is always full");
        try (OutputFolder out = OutputFolder.claim(temp)) {
            out.write("report", "earlier");
            Files.createSymbolicLink(temp.resolve(".gradekit/draft"), Path.of("/dev/full"));

            assertThatThrownBy(() -> out.write("report", "later")).hasMessageContaining("No space left");
            assertThat(temp.resolve("report")).hasContent("earlier");
            out.write("report", "later");
            assertThat(temp.resolve("report")).hasContent("later");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"off", "auto"})
    @Tag("slow")
    void afterTheGraderIsKilledNoWorkerIsLeftAndRunningAgainFinishes(String sandbox) throws Exception {
        Fixtures.student(temp.resolve("class/a"), Solution.SOURCES);
        Fixtures.student(
                temp.resolve("class/b"),
                List.of(new Source("Peak.java", "class Peak { int highest(int[] p) { while (true) { } } }")));
        Process grader = Run.process(
                        Kits.SMALL, temp.resolve("class"), "--jobs", 1, "--sandbox", sandbox, "-o", temp.resolve("out"))
                .start();
        assertThat(grader.inputReader().lines().anyMatch(line -> line.startsWith("[1/2]")))
                .isTrue();
        List<ProcessHandle> workers = grader.descendants().toList();

        grader.destroyForcibly().waitFor();

        assertThat(workers).isNotEmpty();
        for (int wait = 0; wait < 600 && workers.stream().anyMatch(LoseNothingTest::running); wait++) {
            Thread.sleep(50);
        }
        assertThat(workers).noneMatch(LoseNothingTest::running);
        assertThat(temp.resolve("out/students/a/report.txt")).content().contains("100 / 100");
        Fixtures.student(temp.resolve("class/b"), Solution.SOURCES);
        assertThat(Run.of(temp.resolve("class"), "-o", temp.resolve("out")).score("b"))
                .isEqualTo("100");
    }

    @Test
    void aRunWhoseWorkersAreAllKilledAsTheyStartEndsAndSaysSo() throws Exception {
        Path bwrap = Fixtures.write(temp.resolve("bin/bwrap"), "#!/bin/sh\nkill -9 $$\n");
        assertThat(bwrap.toFile().setExecutable(true)).isTrue();
        ProcessBuilder command =
                Run.process(Kits.SMALL, Solution.FOLDER, "--sandbox", "require", "-o", temp.resolve("out"));
        command.environment().put("PATH", temp.resolve("bin").toString());

        Process grader = command.start();

        assertThat(new String(grader.getInputStream().readAllBytes(), UTF_8)).contains("killed as it started");
        assertThat(grader.waitFor()).isEqualTo(2);
    }

    // An orphan that nobody has reaped is still listed, but has no command any more.
    private static boolean running(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}
