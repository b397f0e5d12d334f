package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LmsTest {

    @TempDir
    Path temp;

    @Test
    void canvas() throws IOException {
        Run run = grade(Downloads.CANVAS, Downloads.CANVAS_EXPORT, "--column", "lab 3");

        expectUpload(run, """
                Student,ID,SIS User ID,SIS Login ID,Section,Lab 3 (771204)
                "Quill, Mara",48213,S0091,mquill,CS1-A,20.00
                "O'Harrow-Velt, Zo\u00eb",48377,S0092,zoharrow,CS1-A,19.50
                "Brindle, Tobi",48400,S0093,tbrindle,CS1-B,20.00
                """);
        assertThat(run.out())
                .contains(
                        "Found a Canvas download",
                        "strangerpat (48999): not in the export",
                        "Oslo Fennick (48455): review",
                        "Eli Zephyr (48500): missing");
        assertThat(Downloads.entries(run.folder().resolve("feedback.zip")))
                .containsExactly(
                        "oharrowveltzo\u00eb_LATE_48377_9918844_feedback.zip",
                        "quillmara_48213_9917201_feedback.txt",
                        "strangerpat_48999_9920111_feedback.txt",
                        "team_7_48400_9920110_feedback.txt");
    }

    @Test
    void moodle() throws IOException {
        byte[] download = Fixtures.zip(
                "Mara Quill_310442_assignsubmission_file/Peak.java",
                Downloads.RIGHT,
                "Mara Quill_310442_assignsubmission_onlinetext/onlinetext.html",
                "hello",
                "Zo\u00eb OHarrow-Velt_310447_assignsubmission_file_/src/Peak.java",
                Downloads.NEARLY,
                "Team 7_310455_assignsubmission_file_my_project.zip",
                Fixtures.zip("Peak.java", Downloads.RIGHT));
        String export = """
                \uFEFFIdentifier;"Full name";Status;Group;Grade;"Maximum Grade";"Last modified (submission)";"Last modified (grade)";"Feedback comments"
                "Participant 310442";"Mara Quill";Submitted;;;20,00;"Tuesday, 3 February 2026, 11:41 PM";-;"Keep this"
                "Participant 310447";"Zo\u00eb O'Harrow-Velt";Submitted;;;20,00;-;-;
                "Participant 310450";"Tobi Brindle";Submitted;"Team 7";;20,00;-;-;
                "Participant 310451";"Oslo Fennick";Submitted;"Team 7";;20,00;-;-;
                "Participant 310455";"Eli Zephyr";None;;;20,00;-;-;
                """;

        Run run = grade(download, export, "--zero-missing");

        expectUpload(run, """
                Identifier;Full name;Grade;Last modified (grade)
                Participant 310442;Mara Quill;20,00;-
                Participant 310447;Zo\u00eb O'Harrow-Velt;19,50;-
                Participant 310450;Tobi Brindle;20,00;-
                Participant 310451;Oslo Fennick;20,00;-
                Participant 310455;Eli Zephyr;0,00;-
                """);
        assertThat(Downloads.entries(run.folder().resolve("feedback.zip")))
                .hasSize(3)
                .contains("Mara Quill_310442_assignsubmission_file_/report.html");
    }

    @Test
    void blackboard() {
        Run run = grade(Downloads.BLACKBOARD, Downloads.BLACKBOARD_EXPORT);

        expectUpload(run, """
                Last Name,First Name,Username,Lab 3 [Total Pts: 20 Score] |771204
                Quill,Mara,mquill,20.00
                Brindle,Tobi,20419977,19.50
                """);
        assertThat(run.report("mquill")).contains("The last of 2 attempts was graded.");
    }

    @Test
    void brightspace() throws IOException {
        byte[] download = Fixtures.zip(
                "204817-66102 - Mara Quill - Feb 3, 2026 1141 PM/Peak.java", Downloads.NEARLY,
                "204817-66102 - Mara Quill - Feb 4, 2026 802 AM/Peak.java", Downloads.RIGHT,
                "204903-66102 - Zoe\u0308 O'Harrow-Velt - Feb 2, 2026 112 PM - lab3 - final.zip",
                        Fixtures.zip("Peak.java", Downloads.NEARLY),
                "205011-66102 - tbrindle Tobi Brindle - Feb 1, 2026 1205 AM/Peak.java", Downloads.RIGHT,
                "205120-66102 - Oslo Fennick - Feb 3, 2026 9:07 PM - Peak.java", Downloads.RIGHT,
                "205200-66102 - Eli Zephyr - 03-02-2026 2107 - Peak.java", Downloads.RIGHT,
                "205200-66102 - Eli Zephyr - 04-02-2026 0800 - Peak.java", Downloads.NEARLY,
                "index.html", "");
        String export = """
                OrgDefinedId,Username,Last Name,First Name,Email,Lab 3 Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator
                #0091234,#mquill,Quill,Mara,m@example.edu,7.5,#
                #0091235,#zoharrow,O'Harrow-Velt,Zo\u00eb,z@example.edu,,#
                #0091236,#tbrindle,Brindle,Tobi,t@example.edu,,#
                #0091237,#ofennick,Fennick,Oslo,o@example.edu,,#
                #0091238,#ofennick2,Fennick,Oslo,o2@example.edu,,#
                #0091239,#ezephyr,Zephyr,Eli,e@example.edu,,#
                """;

        Run run = grade(download, export);

        expectUpload(run, """
                OrgDefinedId,Username,Lab 3 Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator
                #0091234,#mquill,10.00,#
                #0091235,#zoharrow,9.75,#
                #0091236,#tbrindle,10.00,#
                """);
        assertThat(run.out()).contains("Oslo Fennick (205120): fits several rows", "index.html is not a submission");
        assertThat(run.report("205200")).contains("cannot be put in order");
        assertThat(Downloads.entries(run.folder().resolve("feedback.zip")))
                .contains("204817-66102 - Mara Quill - Feb 4, 2026 802 AM/report.html");
        Path config = Fixtures.write(temp.resolve("a.toml"), "[match]\n205120 = \"ofennick2\"");
        assertThat(grade(download, export, "--config", config).file("upload.csv"))
                .contains("#ofennick2,10.00")
                .doesNotContain("#ofennick,");
    }

    @Test
    void aFolderOfRepositoriesAndAPlainRoster() {
        Fixtures.write(temp.resolve("clones/MQuill/.git/HEAD"), "");
        Fixtures.write(temp.resolve("clones/MQuill/a/b/Peak.java"), Downloads.NEARLY);
        Path roster = Fixtures.write(temp.resolve("roster.csv"), "Name,Email\nMara Quill,mquill@example.edu\n");

        Run run = Run.of(temp.resolve("clones"), "--gradebook", roster, "--only", "peak", "-o", temp.resolve("out"));

        assertThat(run.out()).contains("a folder of repositories");
        expectUpload(run, "Name,Email,score\nMara Quill,mquill@example.edu,39.00\n");
    }

    @Test
    void aDownloadIsRecognisedZippedOrUnpackedWithOrWithoutClass() {
        String[] names = {"quillmara_48213_9917201_Peak.java", "zephyreli_48500_9917202_Peak.java"};
        Stream.of(names).forEach(name -> Fixtures.write(temp.resolve("unpacked").resolve(name), Downloads.RIGHT));
        Fixtures.write(temp.resolve("zipped.zip"), Fixtures.zip(names[0], Downloads.RIGHT, names[1], Downloads.RIGHT));

        for (String input : List.of("unpacked", "zipped.zip")) {
            Run run = Run.of(temp.resolve(input), "--class", "--only", "peak", "-o", temp.resolve("out"));
            assertThat(run.out()).contains("Found a Canvas download with 2 students", "48213: graded");
        }
    }

    @Test
    void aGermanWorksheetsOverridesCountAndATimeThatCannotBeReadIsNotOnTime() {
        Path config = Fixtures.write(
                temp.resolve("a.toml"),
                "zero-missing=true\n[late]\ndue='2027-03-01 23:59'\nzone='UTC'\npercent-per-day=10");
        byte[] download = Fixtures.zip(Stream.of("A_1", "B_2", "C_3")
                .flatMap(folder -> Stream.of(folder + "_assignsubmission_file/Peak.java", Downloads.RIGHT))
                .toArray());
        Run run = grade(download, """
                ID;Vollst\u00e4ndiger Name;Bewertung;Bestwertung;F\u00e4lligkeitsdatum;Zuletzt ge\u00e4ndert (Abgabe);Zuletzt ge\u00e4ndert (Bewertung)
                Teilnehmer/in1;A;;20,00;Montag, 1. M\u00e4rz 2027, 23:59;Dienstag, 2. M\u00e4rz 2027, 08:00;-
                Teilnehmer/in2;B;;20,00;Freitag, 5. M\u00e4rz 2027, 23:59;Dienstag, 2. M\u00e4rz 2027, 08:00;-
                Teilnehmer/in3;C;;20,00;Montag, 1. M\u00e4rz 2027, 23:59;gestern;-
                Teilnehmer/in4;D;;20,00;Freitag, 5. M\u00e4rz 2027, 23:59;-;-
                Teilnehmer/in5;E;;20,00;Montag, 1. M\u00e4rz 2027, 23:59;-;-
                """, "--config", config);
        assertThat(run.file("upload.csv").lines().skip(1))
                .containsExactly("Teilnehmer/in1;A;18,00;-", "Teilnehmer/in2;B;20,00;-", "Teilnehmer/in5;E;0,00;-");
    }

    @Test
    void theColumnIsNamedWithAWarningIfItMayBeReadAsPercent() {
        assertThat(grade(Downloads.BLACKBOARD, Downloads.BLACKBOARD_EXPORT.replace(": 20 Score", ": 20 Percentage"))
                        .out())
                .contains("in the column \"Lab 3 [", "may read the points as percent");
    }

    @Test
    void anAmbiguousColumnListsTheCandidates() {
        Run run = grade(Downloads.CANVAS, Downloads.CANVAS_EXPORT);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("--column \"Lab 3 (771204)\"", "--column \"Lab 30 (771300)\"");
    }

    @Test
    void ifNobodyHandedInAnExerciseNothingIsWrittenForUpload() {
        Path earlier = grade(Downloads.BLACKBOARD, Downloads.BLACKBOARD_EXPORT).folder();

        Run run = Run.of(temp.resolve("submissions.zip"), "--gradebook", temp.resolve("export.csv"), "-o", earlier);

        assertThat(run.out()).contains("Nobody handed in tally", "--only peak");
        assertThat(earlier.resolve("upload.csv")).doesNotExist();
    }

    @Test
    void aLateFlagCostsAFlatPenalty() {
        Path config = Fixtures.write(
                temp.resolve("a.toml"),
                "column = \"771204\"\n[late]\ndue = 2026-02-03T23:59:00\nzone = \"UTC\"\nflat-percent = 10");

        Run run = grade(Downloads.CANVAS, Downloads.CANVAS_EXPORT, "--config", config);

        assertThat(run.out()).contains("only a LATE flag");
        assertThat(List.of(run.score("48377"), run.score("48213"))).containsExactly("35.1", "40");

        Fixtures.write(
                temp.resolve("out/adjustments/a.csv"), "student,handed-in\n48377,2026-02-03 20:00\n48213,2026-02-07");
        run = grade(Downloads.CANVAS, Downloads.CANVAS_EXPORT, "--config", config);
        assertThat(List.of(run.score("48377"), run.score("48213"))).containsExactly("39", "36");
    }

    @ParameterizedTest
    @CsvSource({"Lab 2, Prelab 2", "Homework I, Homework II", "Part A, Part Analysis"})
    void oneOfASeriesIsNotFoundInAnotherName(String wanted, String header) {
        assertThat(grade(Downloads.CANVAS, Downloads.CANVAS_EXPORT.replace("Lab 3 ", header + " "), "--column", wanted)
                        .err())
                .contains("No column has that name");
    }

    @Test
    void settingsThatContradictTheExportAreRefused() {
        Path config = Fixtures.write(temp.resolve("a.toml"), "[match]\nmquill = \"mquil\"");

        assertThat(grade(Downloads.BLACKBOARD, Downloads.BLACKBOARD_EXPORT, "--out-of", 100)
                        .err())
                .contains("out-of is 100", "is out of 20");
        assertThat(grade(Downloads.BLACKBOARD, Downloads.BLACKBOARD_EXPORT, "--config", config)
                        .err())
                .contains("[match] names \"mquil\"");
        assertThat(temp.resolve("out")).doesNotExist();
    }

    @Test
    void theExportOfAnotherClassIsNoticedAndGetsNoZeros() {
        Run run = grade(Downloads.BLACKBOARD, "username\nann\nbo\n", "--zero-missing");

        expectUpload(run, "username,score\n");
        assertThat(run.out()).contains("No submission fits a row of the export");
    }

    @Test
    void aMissingStudentWithAnExtensionGetsNoZero() {
        Fixtures.write(temp.resolve("out/adjustments/a.csv"), "student,criterion,due\nann,,2026-03-01");

        Run run = grade(
                Fixtures.zip("cy/Peak.java", Downloads.RIGHT, "di/Peak.java", Downloads.RIGHT),
                "username\nann\nbo\ncy\ndi\n",
                "--zero-missing");

        expectUpload(run, "username,score\nbo,0.00\ncy,40.00\ndi,40.00\n");
        assertThat(run.out())
                .contains("missing, but has an extension or adjustment")
                .doesNotContain("No submission fits");
    }

    private Run grade(byte[] download, String export, Object... more) {
        Stream<Object> usual = Stream.of(
                Fixtures.write(temp.resolve("submissions.zip"), download),
                "--gradebook",
                Fixtures.write(temp.resolve("export.csv"), export),
                "--only",
                "peak",
                "--jobs",
                1,
                "-o",
                temp.resolve("out"));
        return Run.of(Stream.concat(usual, Stream.of(more)).toArray());
    }

    private static void expectUpload(Run run, String expected) {
        assertThat(run.err()).isEmpty();
        assertThat(run.file("upload.csv")).isEqualTo(expected.replace("\n", "\r\n"));
    }
}
