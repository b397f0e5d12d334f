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

/** Compiles and runs drafts for the search, under the same guards as any student's code. */
public interface Judge {
    /** What a program is run for. */
    enum Purpose {
        SCORE,
        /** To turn an edit down cheaply. The suite may leave out its large cases. */
        QUICK_LOOK,
        /** A quick look with few steps for each call, since many edits make a loop endless. */
        GLANCE
    }

    ExerciseCompiler builder(int javaLevel);

    ExerciseClasses parts();

    /** Returns the texts that the checks hold, among which is the output that they expect. */
    Set<String> expectedTexts();

    /** Compiles a draft short of class files. */
    Analysis analyze(Draft draft) throws IOException;

    Optional<Build> build(Draft draft) throws IOException;

    /** Loads a program. There is no trial if it is too large, or is known to take its worker down. */
    Optional<Trial> open(Build build, Purpose purpose);

    /** Runs each check alone, and returns how many of its calls ran each line. */
    Map<String, Map<SourceLine, Integer>> trace(Build build, List<String> checks);

    /** Whether the search has compiled and run as much as it may. That is counted, and never timed. */
    boolean exhausted();

    /** One program, loaded. What its checks remember lasts until it is closed. */
    interface Trial extends AutoCloseable {
        Map<String, Outcome> run(List<String> checks);

        Set<WantedMember> wanted();

        @Override
        void close();
    }
}
