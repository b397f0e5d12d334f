package gradekit.cli.lms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.intake.Batch;
import gradekit.cli.intake.FileNode;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class DownloadTest {

    private static final List<String> FORMS = List.of(
            "%1$s_%2$s_99170%2$s_%3$s",
            "%1$s_LATE_%2$s_99170%2$s_%3$s",
            "%1$s_%2$s_assignsubmission_file_%3$s",
            "Lab_3_%2$s_attempt_2026-02-03-23-41-07_%3$s",
            "%2$s-66102 - %1$s - Feb 3, 2026 1141 PM - %3$s");

    @Property(tries = 1000, seed = "1")
    void aFileNeverLandsOnAnotherStudentWhateverItIsCalled(
            @ForAll("forms") String form, @ForAll("people") String name, @ForAll("files") String file)
            throws IOException {
        List<FileNode> entries = List.of(
                entry(form.formatted(name, "41", file + ".java"), "mine"),
                entry(form.formatted("other", "42", "A.java"), "theirs"));

        Batch batch = Download.ofAnyLms(Set.of("41", "42")).recognise(entries).orElseThrow();

        assertThat(batch.submissions()).hasSize(2);
        for (Submission submission : batch.submissions()) {
            SubmittedFiles work = submission.read();
            String id = submission.student().id();
            assertThat(work.sources())
                    .extracting(Source::text)
                    .isSubsetOf(Map.of("41", "mine", "42", "theirs").getOrDefault(id, "nothing"));
            assertThat(work.isEmpty()).isFalse();
        }
    }

    @Property(tries = 1000, seed = "2")
    void anyEntryIsEitherParsedOrReported(@ForAll("forms") String form, @ForAll("files") String stray)
            throws IOException {
        FileNode odd = entry(stray, "odd");
        List<FileNode> entries = List.of(
                odd, entry(form.formatted("a", "77", "A.java"), "a"), entry(form.formatted("b", "78", "A.java"), "b"));

        Batch batch = Download.ofAnyLms(Set.of()).recognise(entries).orElseThrow();

        assertThat(batch.submissions().size() == 3
                        || batch.remarks().stream().anyMatch(remark -> remark.contains(stray)))
                .isTrue();
        assertThat(batch.submissions())
                .filteredOn(work -> Set.of("77", "78").contains(work.student().id()))
                .hasSize(2)
                .allMatch(work -> work.read().sources().size() == 1);
    }

    @Provide
    Arbitrary<String> forms() {
        return Arbitraries.of(FORMS);
    }

    @Provide
    Arbitrary<String> people() {
        return Arbitraries.of("quillmara", "zo\u00eb", "\u674e\u660e", "7", "team_7", "team_42", "late", "a_b");
    }

    @Provide
    Arbitrary<String> files() {
        return Arbitraries.of(
                        "x",
                        "_",
                        "42",
                        "_42_",
                        "9917042",
                        " - ",
                        "LATE",
                        "_42_assignsubmission_file_",
                        "_42_attempt_2026-02-04-00-00-00_",
                        "42-66102",
                        "Feb 4, 2026 802 AM",
                        "\u00e9",
                        "(1)",
                        "\n")
                .list()
                .ofMinSize(1)
                .ofMaxSize(6)
                .map(parts -> String.join("", parts));
    }

    private static FileNode entry(String name, String content) {
        return new FileNode.File(name, null, () -> new ByteArrayInputStream(content.getBytes(UTF_8)));
    }
}
