package gradekit.harness.slips;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Builder;
import gradekit.harness.compile.Parts;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.run.Wanted;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Compiles and runs drafts for the search, under the same guards as any student's code. */
public interface Judge {
    /** What a draft is run for. */
    enum Purpose {
        SCORE,
        COVERAGE,
        /** To turn most drafts down cheaply. The suite may leave out its large cases. */
        QUICK_LOOK
    }

    Builder builder(int javaLevel);

    Parts parts();

    /** Compiles a draft short of class files. */
    Analysis analyze(Draft draft) throws IOException;

    /** Loads a draft. There is no trial if it does not compile, or is known to take its worker down. */
    Optional<Trial> open(Draft draft, Purpose purpose) throws IOException;

    /** Whether the search has compiled and run as much as it may. That is counted, and never timed. */
    boolean exhausted();

    /** One draft, loaded. What its checks remember lasts until it is closed. */
    interface Trial extends AutoCloseable {
        Map<String, Outcome> run(List<String> checks);

        Set<Wanted> wanted();

        Set<SourceLine> unreached() throws IOException;

        @Override
        void close();
    }
}
