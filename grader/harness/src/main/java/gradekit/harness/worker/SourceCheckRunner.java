package gradekit.harness.worker;

import static java.util.Objects.requireNonNull;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Libraries;
import gradekit.harness.compile.Source;
import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.criteria.SourceCheck;
import gradekit.harness.criteria.SubmittedExercise;
import gradekit.harness.input.BadInput;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.Session;
import gradekit.harness.run.WantedMember;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.apiguardian.api.API;
import org.hamcrest.Matcher;
import org.jspecify.annotations.Nullable;
import org.junit.Assert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.platform.commons.annotation.Testable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.opentest4j.AssertionFailedError;

/** Runs the rubric's checks on the source. Each compiles what it needs, so they share no session. */
final class SourceCheckRunner implements SubmittedExercise {
    private final ProgramBuilder programs;
    private final Job job;
    private final ExerciseCompiler compiler;
    private final Supplier<ExerciseCompiler> testCompiler;
    private final Set<String> notes = new LinkedHashSet<>();
    private @Nullable Analysis analysis;
    private boolean tainted;

    SourceCheckRunner(ProgramBuilder programs, ExerciseCompiler compiler, Supplier<ExerciseCompiler> testCompiler) {
        this.testCompiler = testCompiler;
        this.programs = programs;
        this.job = programs.job();
        this.compiler = compiler;
    }

    /** Returns the class path of a student's tests: the course's libraries, and JUnit. */
    static Libraries withJUnit(Libraries course) {
        List<Path> paths = new ArrayList<>(course.paths());
        try {
            for (Class<?> type : List.of(
                    Test.class,
                    ParameterizedTest.class,
                    Testable.class,
                    AssertionFailedError.class,
                    API.class,
                    Assert.class,
                    Matcher.class)) {
                paths.add(Path.of(
                        type.getProtectionDomain().getCodeSource().getLocation().toURI()));
            }
            return Libraries.read(paths);
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Runs the job's checks, and returns the message that ends it. */
    Message.Done check() throws IOException {
        for (String id : job.task().checks()) {
            programs.channel().running(id);
            programs.channel().queue(new Message.Finished(id, toldInFull(outcomeOf(id)), false));
        }
        return new Message.Done(
                List.of(),
                List.copyOf(notes),
                List.of(),
                tainted,
                programs.timer().hasOverrun());
    }

    // These checks have no hidden input to give away.
    private static Outcome toldInFull(Outcome outcome) {
        Failure failure = outcome.failure();
        return failure == null
                ? outcome
                : new Outcome(outcome.verdict(), outcome.credit(), failure.orWithoutInput(failure));
    }

    private Outcome outcomeOf(String id) throws IOException {
        try {
            return ((SourceCheck) requireNonNull(job.supplies().rubricChecks().get(id))).run(this);
        } catch (CheckFailure failure) {
            return failure.outcome();
        } catch (BadInput inTheRubric) {
            programs.channel()
                    .queue(new Message.Warning(
                            "[[criteria]] " + RubricCheck.criterionOf(id) + ": " + inTheRubric.getMessage()));
            return Outcome.fault("could not follow the rubric");
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            return CheckFailure.cannotJudge("Your tests", "are too large for the grader to run", "")
                    .outcome();
        } catch (StackOverflowError e) {
            tainted = true;
            return CheckFailure.cannotJudge("Your code", "is nested too deeply for this check to read", "")
                    .outcome();
        }
    }

    @Override
    public Analysis analysis() throws IOException {
        if (analysis == null) {

            Build build = programs.compile(compiler, programs.parts(), sources(), files -> {});
            build.require(job.exercise().className());
            for (CheckFailure absent : build.absent().values()) {
                if (absent.verdict() != Verdict.NOT_WRITTEN) {
                    throw absent;
                }
            }
            analysis = analyze(compiler, programs.parts());
        }
        return analysis;
    }

    @Override
    public List<Source> sources() {
        return job.code().sources();
    }

    @Override
    public Build compileTests(String className, List<Source> sources, List<Source> program) throws IOException {
        progress();
        ExerciseClasses parts = new ExerciseClasses(
                className, Set.of(), program.isEmpty() ? programs.parts().provided() : program);
        return programs.compile(testCompiler.get(), parts, sources, files -> {});
    }

    @Override
    public Analysis analyzeTests(String className, List<Source> program) throws IOException {
        return analyze(testCompiler.get(), new ExerciseClasses(className, Set.of(), program));
    }

    private Analysis analyze(ExerciseCompiler with, ExerciseClasses parts) throws IOException {
        progress();
        return with.analyze(parts, with.filesOf(parts, with.withoutCopies(parts, sources(), note -> {}), false));
    }

    @Override
    public <T> T inSession(Build tests, boolean coverage, Task<T> task) throws IOException {
        try (Session session = programs.forTests().open(job.exercise(), tests, coverage, job.kills())) {
            T result = task.apply(session);
            tainted |= session.calls().tainted();
            return result;
        }
    }

    @Override
    public void counted(List<String> paths) {
        programs.channel().queue(new Message.Compiled(paths));
    }

    @Override
    public void note(String remark) {
        notes.add(remark);
    }

    @Override
    public void progress() {
        programs.channel().progress();
    }

    @Override
    public List<WantedMember> testedMembers() {
        return job.supplies().signatures();
    }

    @Override
    public boolean isTrial() {
        return job.task() instanceof Job.RunChecks run && run.tellDemands();
    }
}
