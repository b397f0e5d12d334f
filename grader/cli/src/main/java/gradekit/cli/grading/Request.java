package gradekit.cli.grading;

import gradekit.cli.course.PreviousRun;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Intake;
import gradekit.cli.score.ExerciseFindings;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What to grade, and how.
 *
 * @param student the id of the one student to regrade, or null
 * @param command the arguments that repeat this run, for the review page
 */
public record Request(
        Path input,
        Intake.Shape shape,
        Path out,
        Settings settings,
        Scope scope,
        @Nullable String student,
        Set<Flag> flags,
        List<String> command) {
    /** Whose reports a run writes, and which stored outcomes it takes. */
    public enum Scope {
        /** Everyone's. A verdict that came from the clock or a lost worker is run again. */
        EVERYONE,
        /** Everyone's, or the one student's, from no stored outcome. */
        FRESH,
        /**
         * For the review page: of those for whom something has changed, from any stored outcome. Decisions that
         * contradict each other become questions, and are not refused.
         */
        CHANGED;

        boolean reuses(ExerciseFindings stored) {
            return this == CHANGED || (this == EVERYONE && !stored.provisional());
        }
    }

    public enum Flag {
        NO_COVERAGE,
        /** Every submission gets a JVM of its own. */
        ISOLATE,
        /** Write {@code junit.xml}. */
        JUNIT
    }

    boolean has(Flag flag) {
        return flags.contains(flag);
    }

    void requireSeparateFolders() throws IOException {
        if (PreviousRun.isIn(input)) {
            throw new BadInput(input + " holds the reports of an earlier run. Give the submissions instead.");
        }
        if (Files.exists(input) && Files.exists(out) && Files.isSameFile(input, out)) {
            throw new BadInput("The reports would be written among the submissions. Choose another folder with --out.");
        }
    }
}
