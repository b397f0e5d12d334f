package gradekit.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;

/** Invented downloads and exports, with awkward names. Only Peak is handed in, to keep the tests quick. */
final class Downloads {

    static final String RIGHT = Solution.PEAK;

    /** It loses half of the two points for reuse. */
    static final String NEARLY = RIGHT.replace(
                    "return best;", "return heights.length == 1 ? last = Math.max(last, best) : best;")
            .replace("class Peak {", "class Peak { int last;");

    static final String MISNAMED = RIGHT.replace("int highest(", "int greatest(");

    static final byte[] CANVAS = Fixtures.zip(
            "quillmara_48213_9917201_Peak-2.java",
            RIGHT,
            "quillmara_48213_9917202_1_notes.txt",
            "",
            "oharrowveltzo\u00eb_LATE_48377_9918844_my_project 2.zip",
            Fixtures.zip("p/src/Peak.java", NEARLY),
            "team_7_48400_9920110_Peak-0b6f3c1e-52aa-4c1d-9e07-7d2f4a9b8c11.java",
            RIGHT,
            "fennickoslo_48455_text.html",
            "<p>I was ill</p>",
            "strangerpat_48999_9920111_Peak.java",
            RIGHT);

    static final String CANVAS_EXPORT = """
            Student,ID,SIS User ID,SIS Login ID,Section,Lab 3 (771204),Lab 30 (771300),Current Score
            ,,,,,Manual Posting,,
                Points Possible,,,,,20.00,5.00,(read only)
            "Quill, Mara",48213,S0091,mquill,CS1-A,17.50,1.00,88.00
            "O'Harrow-Velt, Zo\u00eb",48377,S0092,zoharrow,CS1-A,,,
            "Brindle, Tobi",48400,S0093,tbrindle,CS1-B,,,
            "Fennick, Oslo",48455,S0094,ofennick,CS1-B,3.00,,
            "Zephyr, Eli",48500,S0095,ezephyr,CS1-B,,,
            "Student, Test",49000,,abc,CS1-A,,,
            """;

    static final byte[] BLACKBOARD = Fixtures.zip(
            "Lab_3 - Pegs_mquill_attempt_2026-02-03-23-41-07.txt",
            "Name: Mara Quill (mquill)\nAssignment: Lab_3 - Pegs\n",
            "Lab_3 - Pegs_mquill_attempt_2026-02-03-23-41-07_Peak.java",
            NEARLY,
            "Lab_3 - Pegs_mquill_attempt_2026-02-04-08-02-55_Peak.java",
            RIGHT,
            "Lab_3 - Pegs_mquill_attempt_2026-02-04-08-02-55_notes.txt",
            "Name: Somebody Else (z_oharrow)\n",
            "Lab_3 - Pegs_20419977_attempt_2026-02-02-14-00-31_my project (2).zip",
            Fixtures.zip("Peak.java", NEARLY),
            "Lab_3 - Pegs_z_oharrow_attempt_2026-02-01-09-15-00_Peak.java",
            MISNAMED);

    static final String BLACKBOARD_EXPORT = """
            "Last Name","First Name","Username","Student ID","Last Access","Availability","Total [Total Pts: up to 20 Score] |1","Lab 3 [Total Pts: 20 Score] |771204"
            "Quill","Mara","mquill","S0091","2026-02-04 08:03:10","Yes","","17.50"
            "Brindle","Tobi","20419977","S0093","","Yes","","Needs Grading"
            "O'Harrow","Zo\u00eb","z_oharrow","S0092","","Yes","",""
            """;

    private Downloads() {}

    static List<String> entries(Path zip) throws IOException {
        try (java.util.zip.ZipFile file = new java.util.zip.ZipFile(zip.toFile())) {
            return file.stream().map(ZipEntry::getName).toList();
        }
    }
}
