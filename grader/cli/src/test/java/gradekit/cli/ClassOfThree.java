package gradekit.cli;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A small download with a roster and a late rule, for tests that grade it again and again. */
abstract class ClassOfThree {
    static final String ALL = "student,criterion,score,due,reason,file,line,partner,handed-in\n";

    @TempDir
    Path temp;

    @BeforeEach
    void aClassOfThree() {
        Fixtures.write(temp.resolve("dl/L_ann_attempt_2026-02-02-10-00-00_Peak-1.java"), Downloads.MISNAMED);
        Fixtures.write(temp.resolve("dl/L_bo_attempt_2026-02-05-10-00-00_Peak.java"), Downloads.RIGHT);
        Fixtures.write(temp.resolve("roster.csv"), "id\nann\nbo\ncy\n");
        Fixtures.write(
                temp.resolve("s.toml"),
                "gradebook='roster.csv'\nzero-missing=true\n[late]\ndue='2026-02-03'\nzone='UTC'\npercent-per-day=10");
    }

    void handIn(String id, String program) {
        Fixtures.write(temp.resolve("dl/L_" + id + "_attempt_2026-02-05-10-00-00_Peak.java"), program);
    }

    void decide(String rows) {
        Fixtures.write(temp.resolve("out/adjustments/a.csv"), ALL + rows);
    }

    Run grade(Object... more) {
        Stream<Object> usual = Stream.of(
                temp.resolve("dl"), "--config", temp.resolve("s.toml"), "--only", "peak", "-o", temp.resolve("out"));
        return Run.of(Stream.concat(usual, Stream.of(more)).toArray());
    }
}
