package gradekit.harness.worker;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.CompileErrors;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Source;
import gradekit.harness.guard.AllowList;
import gradekit.harness.guard.Coverage;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.run.CpuTimer;
import gradekit.harness.run.FatalCall;
import gradekit.harness.run.Session;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** What it takes to compile and open any program for one job's exercise. */
record ProgramBuilder(
        Job job, ExerciseClasses parts, AllowList allowList, boolean usesFiles, CpuTimer timer, Channel channel) {
    private static final double COMPILER_SECONDS = 10;

    /** Compiles within the time that the compiler may use. */
    Build compile(
            ExerciseCompiler compiler, ExerciseClasses classes, List<Source> sources, Consumer<List<String>> chosen)
            throws IOException {
        CheckFailure tooHard = CompileErrors.overwhelmed();
        FatalCall kill = new FatalCall(FatalCall.COMPILER, 1, tooHard.verdict(), tooHard.failure());
        if (job.kills().contains(kill)) {
            throw tooHard;
        }
        timer.start(COMPILER_SECONDS, () -> channel.stuck(kill));
        try {
            return compiler.build(classes, sources, chosen);
        } catch (RuntimeException | VirtualMachineError e) {
            // javac wraps whatever goes wrong inside it.
            if (ExceptionUtils.indexOfType(e, VirtualMachineError.class) >= 0) {
                channel.releaseReserve();
                channel.stuck(kill);
            }
            throw e;
        } finally {
            timer.rest();
        }
    }

    /** Returns the same for a student's own tests, which may use some of JUnit. */
    ProgramBuilder forTests() {
        return new ProgramBuilder(job, parts, allowList.forTests(), usesFiles, timer, channel);
    }

    Session open(Exercise limits, Build build, boolean coverage, List<FatalCall> kills) {
        GuardedClasses classes = new GuardedClasses(build, allowList, coverage ? new Coverage(build) : null);
        Session session = new Session(limits, classes, timer, channel, kills).open();
        if (job.supplies().calibration().trusted()) {
            session.trust();
        }
        if (usesFiles) {
            session.folder().provide(job.supplies().files());
        }
        return session;
    }
}
