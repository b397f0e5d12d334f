package gradekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.grading.Assignment;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoutTest {

    @TempDir
    Path temp;

    @Test
    void nothingInItIsSecretJarsIncluded() throws IOException {
        Map<String, String> files =
                unpacked(Run.of("handout", "-o", temp).folder().resolve("handout.zip"));
        assertThat(files)
                .containsKeys(
                        "handout/check/assignment/tests/suite.jar/suite/visible/ExamplesTest.class",
                        "handout/src/main/java/Tally.java");
        assertThat(files.keySet())
                .noneMatch(
                        path -> path.matches("(?i).*(pmd|suite/hidden|/solution/|/samples/|/(Peak|Tally)\\.class).*"));
        List<String> secrets = List.of("heights[i] > best", "suite/hidden", "PeakMistakes", "every height is below 0");
        files.forEach((path, text) -> assertThat(secrets).as(path).noneMatch(text::contains));
    }

    @Test
    @Tag("slow")
    void theSelfCheckGoesFromRedToGreenAndWarnsBeforeHandIn() throws Exception {
        Path project =
                Run.of("handout", "-o", temp.resolve("with space")).folder().resolve("handout");
        Path sources = project.resolve("src/main/java");

        assertThat(selfCheck(project, 1)).contains("highest is not written yet", "did NOT check 94 of the 100 points");

        Fixtures.student(
                sources,
                Solution.with(
                        "public void display() {", "void save() { new java.io.File(\"f\"); } public void display() {"));
        Fixtures.write(sources.resolve("Peak.java"), Downloads.MISNAMED);
        assertThat(selfCheckInProcess(project, 1))
                .contains(
                        "but the handout asks for int highest(int[])",
                        "uses new java.io.File(String), which is not allowed");

        Fixtures.student(sources, Solution.SOURCES);
        assertThat(selfCheck(project, 0)).doesNotContain("FAILED", "Full marks");
        assertThat(Run.of(project.resolve("hand-in/submission.zip"), "-o", temp.resolve("out"))
                        .score("submission"))
                .isEqualTo("100");
    }

    @Test
    @Tag("slow")
    void onlyHandsOutOneExercise() throws Exception {
        Run.of("handout", "-o", temp);
        Path project = Run.of("handout", "--only", "peak", "-o", temp).folder().resolve("handout");

        assertThat(Fixtures.contents(project).keySet())
                .contains("docs/peak.md")
                .noneMatch(path -> path.matches("(?i).*tally.*"));
        assertThat(selfCheckInProcess(project, 1))
                .contains("34 of the 40 points")
                .doesNotContain("Tally");
    }

    @Test
    @Tag("slow")
    void withNoVisibleCriterionASlipStillFailsAndNoLogicEditIsShown() throws Exception {
        Path rubric = Fixtures.write(
                temp.resolve("r.toml"),
                Fixtures.read(Kits.SMALL.rubric()).replace("visible = true", "") + "\n[slips]\n");
        Path project =
                Run.of("handout", "--rubric", rubric, "-o", temp).folder().resolve("handout");

        Fixtures.student(project.resolve("src/main/java"), Solution.inDisplay("int unused = 1"));
        assertThat(selfCheckInProcess(project, 1)).contains("int unused = 1;");

        Fixtures.student(project.resolve("src/main/java"), Solution.with("heights[i] > best", "heights[i] < best"));
        assertThat(selfCheckInProcess(project, 0)).doesNotContain("heights[i] > best");
    }

    @Test
    void aVisibleCriterionWithHiddenChecksIsRefused() {
        Path rubric = Fixtures.write(
                temp.resolve("r.toml"),
                Fixtures.read(Kits.SMALL.rubric()).replace("points = 16", "points = 16\nvisible = true"));

        assertThat(Run.of("handout", "--rubric", rubric, "-o", temp).err()).contains("peak.negative is visible");
    }

    /** Runs the command that {@code check.sh} starts, without its two new JVMs. */
    static String selfCheckInProcess(Path project, int exit) {
        Assignment packed = new Assignment(project.resolve("check/assignment"), project.resolve("check/lib"));
        Run run = Run.inProcess(packed, "self-check", project);
        assertThat(run.exit()).as(run.out() + run.err()).isEqualTo(exit);
        return run.out().replaceAll("\\s+", " ");
    }

    static String selfCheck(Path project, int exit) throws Exception {
        ProcessBuilder check = new ProcessBuilder(project.resolve("check.sh").toString()).redirectErrorStream(true);
        check.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = check.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(exit);
        return output.replaceAll("\\s+", " ");
    }

    static Map<String, String> unpacked(Path zip) throws IOException {
        Map<String, String> files = new TreeMap<>();
        unpack(Files.readAllBytes(zip), "", files);
        return files;
    }

    private static void unpack(byte[] archive, String prefix, Map<String, String> files) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().matches(".*\\.(jar|zip)")) {
                    unpack(zip.readAllBytes(), prefix + entry.getName() + "/", files);
                } else {
                    files.put(prefix + entry.getName(), new String(zip.readAllBytes(), StandardCharsets.ISO_8859_1));
                }
            }
        }
    }
}
