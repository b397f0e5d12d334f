package gradekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.cli.lms.Download;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntakeTest {

    @TempDir
    Path temp;

    @Test
    void sourcesAreFoundInNestedArchivesAndClutterIsNot() throws IOException {
        byte[] inner = Fixtures.zip(
                "src\\Tally (1).java",
                "class Tally {}",
                ".history/Queens_1.java",
                "old",
                "__MACOSX/._Tally.java",
                "junk");
        SubmittedFiles work = read(
                "ann.zip",
                Fixtures.zip(
                        "hw/inner.zip",
                        inner,
                        "hw/Peak.java.txt",
                        "class Peak {}",
                        "hw/lib/x.jar",
                        Fixtures.zip("X.java", "x")));

        assertThat(work.sources())
                .extracting(Source::path)
                .containsExactly("ann.zip/hw/Peak.java.txt", "ann.zip/hw/inner.zip/src/Tally (1).java");
    }

    @Test
    void aJarAloneAndATarGzUnderAnyNameAreOpened() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(bytes))) {
            TarArchiveEntry entry = new TarArchiveEntry("./Tally.java");
            entry.setSize(1);
            tar.putArchiveEntry(entry);
            tar.write('x');
            tar.closeArchiveEntry();
        }

        assertThat(read("ann.zip", bytes.toByteArray()).sources())
                .extracting(Source::text)
                .containsExactly("x");
        assertThat(read("bob.jar", Fixtures.zip("Tally.java", "y")).sources())
                .extracting(Source::text)
                .containsExactly("y");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void everyUsualEncodingGivesTheSameText(String charset) throws IOException {
        assertThat(read("A.java", "// Zo\u00eb\r\nclass A {}".getBytes(charset))
                        .sources()
                        .get(0)
                        .text())
                .isEqualTo("// Zo\u00eb\nclass A {}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../Tally.java", "a/../../Tally.java", "/Tally.java", "C:\\Tally.java"})
    void anEntryThatLeavesItsFolderIsRefused(String name) throws IOException {
        assertThat(read("ann.zip", Fixtures.zip(name, "x")).refusal()).contains("leaves its folder");
    }

    @Test
    void inAClassZipSuchAnEntryNeverLandsOnAnotherStudent() throws IOException {
        Path zip = Fixtures.write(
                temp.resolve("class.zip"),
                Fixtures.zip("ann/../bob/Evil.java", "x", "bob/Tally.java", "y", "../Out.java", "z"));

        try (Batch batch = Intake.open(zip, Intake.Shape.GUESS, temp.resolve("out"), Download.ofAnyLms(Set.of()))) {
            assertThat(batch.submissions().get(0).read().refusal()).contains("ann/../bob/Evil.java");
            assertThat(batch.submissions().get(1).read().sources())
                    .extracting(Source::path)
                    .containsExactly("Tally.java");
            assertThat(batch.remarks()).singleElement().asString().contains("../Out.java");
        }
    }

    @Test
    void eachLimitIsNamed() throws IOException {
        byte[] nested = Fixtures.zip("A.java", "x");
        for (int depth = 0; depth < 4; depth++) {
            nested = Fixtures.zip("inner.zip", nested);
        }
        byte[] zeros = new byte[70 << 20];
        Object[] many = IntStream.range(0, 20_001)
                .boxed()
                .flatMap(i -> Stream.of("f" + i, ""))
                .toArray();

        assertThat(read("a.zip", nested).refusal()).contains("nested more than 4 deep");
        assertThat(read("b.zip", Fixtures.zip("1", zeros, "2", zeros, "3", zeros))
                        .refusal())
                .contains("unpacks to more than 200 MB");
        assertThat(read("c.zip", Fixtures.zip(many)).refusal()).contains("more than 20,000 files");
        assertThat(read("D.java", " ".repeat(1 << 20) + "x").refusal()).contains("D.java is larger than 1 MB");
    }

    @Test
    void whatAToolHasLeftCountsAgainstNoLimit() throws IOException {
        Stream<Object> modules =
                IntStream.range(0, 25_000).boxed().flatMap(i -> Stream.of("app/node_modules/f" + i, ""));
        assertThat(read(
                                "a.zip",
                                Fixtures.zip(Stream.concat(modules, Stream.of("app/A.java", "x"))
                                        .toArray()))
                        .sources())
                .hasSize(1);
    }

    @Test
    @Tag("slow")
    void aZipOfVeryManyEntriesIsRefusedInASmallHeapAndTheClassGoesOn() throws Exception {
        Path zip = Files.createDirectory(temp.resolve("class")).resolve("ann.zip");
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
            for (int i = 0; i < 600_000; i++) {
                out.putNextEntry(new ZipEntry(i + "/"));
            }
        }
        Fixtures.student(temp.resolve("class/bo"), Solution.SOURCES);
        ProcessBuilder grader = Run.process(Kits.SMALL, temp.resolve("class"), "-o", temp.resolve("out"));
        grader.environment().put("JAVA_TOOL_OPTIONS", "-Xmx256m");
        assertThat(new String(grader.start().getInputStream().readAllBytes(), UTF_8))
                .contains("bo: graded", "ann: review", "holds a zip of more");
    }

    @Test
    void aLinkIsNeverFollowed() throws IOException {
        Path secret = Fixtures.write(temp.resolve("secret/Tally.java"), "secret");
        Files.createSymbolicLink(Files.createDirectories(temp.resolve("ann")).resolve("Tally.java"), secret);
        Files.createSymbolicLink(temp.resolve("ann/src"), secret.getParent());

        SubmittedFiles work = Submission.of(temp.resolve("ann")).read();

        assertThat(work.sources()).isEmpty();
        assertThat(work.unread()).hasSize(2).allMatch(remark -> remark.contains("a link"));
    }

    @Test
    void idsThatCollideAreNeverMerged() throws IOException {
        Path zip = Fixtures.write(
                temp.resolve("class.zip"),
                Fixtures.zip(
                        "c/ann/A.java",
                        "1",
                        "c/Ann/A.java",
                        "2",
                        "c/ann.zip",
                        Fixtures.zip("A.java", "3"),
                        "c/ann-2/A.java",
                        "4"));

        try (Batch batch = Intake.open(zip, Intake.Shape.GUESS, temp.resolve("out"), Download.ofAnyLms(Set.of()))) {
            assertThat(batch.submissions())
                    .extracting(work -> work.student().id() + "="
                            + work.read().sources().get(0).text())
                    .containsExactly("Ann=2", "ann-3=1", "ann-2=4", "ann-4=3");
        }
    }

    @Test
    void whatCannotBeOpenedGoesToAPersonAndTheClassGoesOn() {
        Path students = temp.resolve("class");
        Fixtures.write(students.resolve("rar.rar"), "Rar!");
        Fixtures.write(students.resolve("torn.zip"), "PK");
        Fixtures.write(students.resolve("classes/Tally.class"), new byte[] {(byte) 0xCA, (byte) 0xFE});
        Fixtures.write(students.resolve("half/Peak.java"), Solution.PEAK);
        Fixtures.write(students.resolve("half/tally.7z"), "7z");
        Fixtures.student(students.resolve("right"), Solution.SOURCES);
        Fixtures.write(students.resolve("right/Tally.class"), "a ready-made class file is never loaded");
        Fixtures.write(students.resolve("right/lib/junit.jar"), Fixtures.zip("org/junit/Test.class", "nor is a jar"));

        Run run = Run.of(students, "-o", temp.resolve("out"));

        assertThat(Stream.of("rar", "torn", "classes", "half", "right").map(run::score))
                .containsExactly("review", "review", "review", "review", "100");
        assertThat(run.report("rar")).contains("No Java source was found, only rar.rar");
        assertThat(run.report("half")).contains("40 / 100 so far", "it may be in tally.7z");
    }

    private SubmittedFiles read(String name, Object content) throws IOException {
        return Submission.of(Fixtures.write(temp.resolve(name), content)).read();
    }
}
