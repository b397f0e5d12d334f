package gradekit.harness.worker;

import gradekit.harness.Program;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.Builder;
import gradekit.harness.guard.AllowList;
import gradekit.harness.guard.Coverage;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.protocol.Job;
import gradekit.harness.protocol.Kill;
import gradekit.harness.protocol.Message;
import gradekit.harness.run.Attempt;
import gradekit.harness.run.Reserve;
import gradekit.harness.run.Watch;
import gradekit.harness.runtime.StandardStreams;
import java.io.IOException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** Does one job after another: compile, guard, run the checks, name the mistakes. */
final class JobRunner {

    private static final double COMPILER_SECONDS = 10;

    private final Suite suite;
    private final Channel channel;
    private final Watch watch = new Watch();
    private final Map<Job.Setup, Tools> tools = new HashMap<>();

    private record Tools(Builder builder, AllowList allowList) {}

    JobRunner(Suite suite, Channel channel) {
        this.suite = suite;
        this.channel = channel;
    }

    void run(Job job) throws IOException {
        Tools its = tools.computeIfAbsent(
                job.setup(),
                setup -> new Tools(new Builder(setup.javaLevel(), setup.classNames()), new AllowList(setup.allow())));
        int threads = Thread.activeCount();
        try {
            Build build = compile(job, its.builder());
            Coverage coverage = job.setup().coverage() ? new Coverage(build) : null;
            Attempt attempt = new Attempt(
                    job.exercise(), build, guard(build, its.allowList(), coverage), watch, channel, job.kills());
            List<Mistake> mistakes = perform(job, attempt);
            boolean tainted = attempt.tainted() || Thread.activeCount() > threads;
            List<SourceLine> unreached = coverage == null
                    ? List.of()
                    : coverage.unreached().stream()
                            .filter(line -> !attempt.classes().wasInterruptedAt(line))
                            .toList();
            channel.send(new Message.Done(mistakes, List.copyOf(attempt.notes()), unreached, tainted));
        } catch (CheckFailure noProgram) {
            job.task()
                    .checks()
                    .forEach(check -> channel.queue(new Message.Finished(check, noProgram.outcome(), false)));
            channel.send(new Message.Done(List.of(), List.of(), List.of(), false));
        }
    }

    private Build compile(Job job, Builder builder) throws IOException {
        Failure tooHard = Failure.of("The compiler", "ran out of time or memory on your code", "")
                .hinting("Is an expression, a type or a constant very large, or very deeply nested?");
        Kill kill = new Kill(Kill.COMPILER, 1, Verdict.OVER_LIMIT, tooHard);
        if (job.kills().contains(kill)) {
            throw new CheckFailure(kill.verdict(), tooHard);
        }
        watch.start(COMPILER_SECONDS, at -> channel.stuck(kill));
        try {
            Build build = builder.build(
                    job.exercise().className(),
                    job.code().sources(),
                    files -> channel.queue(new Message.Compiled(files)));
            build.classes().putAll(job.code().classes());
            return build;
        } catch (RuntimeException | VirtualMachineError e) {
            // javac wraps whatever goes wrong inside it.
            if (Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                    .anyMatch(VirtualMachineError.class::isInstance)) {
                Reserve.release();
                channel.stuck(kill);
            }
            throw e;
        } finally {
            watch.rest();
        }
    }

    private static GuardedClasses guard(Build build, AllowList allowList, @Nullable Coverage coverage) {
        try {
            return new GuardedClasses(build, allowList, coverage);
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            throw CheckFailure.cannotJudge("The class " + build.className(), "is too large for the grader to run", "")
                    .hinting("Can you split its longest method?");
        }
    }

    private List<Mistake> perform(Job job, Attempt attempt) {
        Attempt.makeCurrent(attempt);
        try {
            List<String> typed = job.task().typed();
            if (typed != null) {
                channel.queue(
                        new Message.Played(Program.fresh().console().type(typed).transcript(typed.size())));
                return List.of();
            }
            return check(job, attempt) ? List.of() : diagnose(job.exercise().id());
        } catch (OutOfMemoryError e) {
            attempt.heapIsFull();
            throw e;
        } finally {
            watch.rest();
            StandardStreams.restore();
            Attempt.makeCurrent(null);
        }
    }

    private boolean check(Job job, Attempt attempt) {
        Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
        suite.run(job.task().checks(), new OutcomeListener(attempt, channel::running, (check, outcome) -> {
            boolean doubtful =
                    outcome.verdict() == Verdict.GRADER_FAULT || (attempt.doubtful() && outcome.failure() != null);
            verdicts.add(outcome.verdict());
            channel.queue(new Message.Finished(check, outcome, doubtful));
        }));
        return verdicts.equals(Set.of(Verdict.PASSED));
    }

    private List<Mistake> diagnose(String exercise) {
        try {
            return suite.diagnoses(exercise)
                    .flatMap(diagnosis -> diagnosis.mistakes(Program.fresh()).stream())
                    .toList();
        } catch (CheckFailure nothingObserved) {
            return List.of();
        }
    }
}
