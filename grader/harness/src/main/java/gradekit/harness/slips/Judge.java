package gradekit.harness.slips;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.run.WantedMember;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;

/** Compiles and runs drafts for the search, under the same guards as any student's code. */
public interface Judge {
    /** A cheap run that serves to turn an edit down. The suite may leave out its large cases. */
    enum Look {
        /** Each call gets only a few steps, since many edits make a loop endless. */
        GLANCE,
        QUICK
    }

    /** How a program did in the checks, and which members those looked for. */
    record Results(Map<String, Outcome> outcomes, Set<WantedMember> wanted) {}

    ExerciseCompiler compiler(int javaLevel);

    ExerciseClasses classes();

    /** Returns the texts that the checks hold, among which is the output that they expect. */
    Set<String> expectedTexts();

    /** Compiles a draft short of class files. */
    Analysis analyze(Draft draft) throws IOException;

    Optional<Build> build(Draft draft) throws IOException;

    /** Runs checks in full, unless the program is too large or is known to take its worker down. */
    Optional<Results> score(Build build, List<String> checks);

    /** Runs checks in order until a test on the outcome says to stop, and returns the outcomes so far. */
    Map<String, Outcome> look(Build build, Look look, List<String> checks, BiPredicate<String, Outcome> stop);

    /** Runs each check alone, and returns how many of its calls ran each line. */
    Map<String, Map<SourceLine, Integer>> trace(Build build, List<String> checks);

    /** Whether the search has compiled and run as much as it may. That is counted, and never timed. */
    boolean exhausted();
}
