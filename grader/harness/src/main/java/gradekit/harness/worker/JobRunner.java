package gradekit.harness.worker;

import gradekit.harness.Diagnosis;
import gradekit.harness.Program;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.criteria.ExpectedOutput;
import gradekit.harness.guard.AllowList;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.plain.SignatureCheck;
import gradekit.harness.run.CpuTimer;
import gradekit.harness.run.Session;
import gradekit.harness.run.Stop;
import gradekit.harness.slips.SlipSearch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.platform.commons.support.ReflectionSupport;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** Does one job after another: compile, guard, run the checks, name the mistakes. */
final class JobRunner {

    private final Suite suite;
    private final Channel channel;
    private final CpuTimer timer = new CpuTimer();
    private final Map<Job.Setup, ExerciseCompiler> compilers = new HashMap<>();
    private final Map<Job.Setup, ExerciseCompiler> testCompilers = new HashMap<>();
    private final Map<List<Object>, AllowList> allowLists = new HashMap<>();

    JobRunner(Suite suite, Channel channel) {
        this.suite = suite;
        this.channel = channel;
    }

    void run(Job job) throws IOException {
        ProgramBuilder programs = programBuilder(job);
        int threads = Thread.activeCount();
        timer.forgetOverruns();
        if (job.task() instanceof Job.Search search) {
            DraftJudge judge = new DraftJudge(
                    programs, suite, level -> compiler(job.setup().withJava(level)));
            new SlipSearch(judge, search.goal(), draft -> channel.send(new Message.Found(draft)))
                    .search(job.code().sources(), job.setup().javaLevel());
            channel.send(Message.Done.withNothing(judge.tainted() || Thread.activeCount() > threads));
            return;
        }
        // The grader gives the checks on the source a job of their own.
        if (job.task().checks().stream().anyMatch(job.supplies()::judgesTheSource)) {
            channel.send(
                    new SourceCheckRunner(programs, compiler(job.setup()), () -> testCompiler(job.setup())).check());
            return;
        }
        try (Session session = open(programs, compile(programs))) {
            List<Mistake> mistakes = perform(job, session);
            if (job.task() instanceof Job.RunChecks run && run.tellDemands()) {
                channel.queue(new Message.Demands(
                        SignatureCheck.found(session), session.usage(), session.missingRubricLines()));
            }
            boolean tainted = session.calls().tainted() || Thread.activeCount() > threads;
            timer.rest();
            channel.send(new Message.Done(
                    mistakes,
                    List.copyOf(session.notes()),
                    session.classes().unreached(),
                    tainted,
                    timer.hasOverrun()));
        } catch (CheckFailure noProgram) {
            job.task()
                    .checks()
                    .forEach(check -> channel.queue(new Message.Finished(check, noProgram.outcome(), false)));
            // A change to a provided class may be the very reason.
            List<String> notes = new ArrayList<>();
            compiler(job.setup()).withoutCopies(programs.parts(), job.code().sources(), notes::add);
            channel.send(new Message.Done(List.of(), notes, List.of(), false, false));
        }
    }

    private ProgramBuilder programBuilder(Job job) {
        List<String> checks = job.task().checks();
        Set<String> usedClasses = new HashSet<>(suite.studentClassesOf(checks));
        job.supplies()
                .signatures()
                .forEach(member -> usedClasses.add(StringUtils.substringBefore(member.owner(), '$')));
        ExerciseClasses classes = new ExerciseClasses(
                job.exercise().className(), usedClasses, job.supplies().provided());
        List<String> allow = Stream.concat(job.setup().allow().stream(), job.exercise().allow().stream())
                .toList();
        boolean files = job.exercise().files() != null || suite.usesTempDir(checks);
        AllowList allowList = allowLists.computeIfAbsent(
                List.of(allow, files), unused -> new AllowList(allow, files, suite.libraries()));
        return new ProgramBuilder(job, classes, allowList, files, timer, channel);
    }

    private ExerciseCompiler compiler(Job.Setup setup) {
        return compilers.computeIfAbsent(setup, unused -> {
            List<String> classNames = new ArrayList<>(setup.classNames());
            suite.studentClasses().forEach(name -> classNames.add(ExerciseClasses.simpleName(name)));
            return new ExerciseCompiler(setup.javaLevel(), classNames, suite.libraries());
        });
    }

    private ExerciseCompiler testCompiler(Job.Setup setup) {
        return testCompilers.computeIfAbsent(
                setup,
                unused -> new ExerciseCompiler(
                        setup.javaLevel(), setup.classNames(), SourceCheckRunner.withJUnit(suite.libraries())));
    }

    private Build compile(ProgramBuilder programs) throws IOException {
        Job job = programs.job();
        Build build = programs.compile(
                compiler(job.setup()),
                programs.parts(),
                job.code().sources(),
                files -> channel.queue(new Message.Compiled(files)));
        build.classes().putAll(job.code().classes());
        return build;
    }

    private static Session open(ProgramBuilder programs, Build build) {
        Job job = programs.job();
        try {
            return programs.open(job.exercise(), build, job.setup().coverage(), job.kills());
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            throw CheckFailure.cannotJudge("The class " + build.className(), "is too large for the grader to run", "")
                    .hinting("Can you split its longest method?");
        }
    }

    private List<Mistake> perform(Job job, Session session) {
        try {
            if (job.task() instanceof Job.Play play) {
                channel.queue(new Message.Played(transcript(play, session)));
                return List.of();
            }
            return passesAll(job, session)
                    ? List.of()
                    : suite.diagnoses().stream()
                            .flatMap(diagnosis ->
                                    diagnose(diagnosis, job.exercise().id()).stream())
                            .toList();
        } catch (OutOfMemoryError e) {
            session.calls().heapIsFull();
            throw e;
        }
    }

    private static Evidence.Transcript transcript(Job.Play play, Session session) {
        if (play.outputOnly()) {
            return new Evidence.Transcript(List.of(new Evidence.Turn(false, ExpectedOutput.outputFor(play.typed()))));
        }
        session.folder().reset();
        return Program.fresh()
                .console()
                .type(play.typed())
                .transcript(play.typed().size());
    }

    /** Runs the job's checks, sends their outcomes, and returns whether all have passed. */
    private boolean passesAll(Job job, Session session) {
        Map<String, Outcome> firstRun = new HashMap<>();
        if (session.classes().mayVary()) {
            check(job, session, finished -> firstRun.put(finished.check(), finished.outcome()));
            session.forget();
        }
        Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
        check(job, session, finished -> {
            Message.Finished result =
                    unlessItVaries(finished, firstRun.getOrDefault(finished.check(), finished.outcome()));
            verdicts.add(result.outcome().verdict());
            channel.queue(result);
        });
        return verdicts.equals(Set.of(Verdict.PASSED));
    }

    // A program that may vary is checked twice. Where the two runs differ, neither result is the true one.
    private static Message.Finished unlessItVaries(Message.Finished second, Outcome first) {
        if (first.credit().equals(second.outcome().credit())
                || second.outcome().verdict().undecided()) {
            return second;
        }
        CheckFailure varies = CheckFailure.cannotJudge(
                        "Your program", "gave other answers when it was run a second time", "")
                .hinting("Does it depend on the time of day, or on the order of a set or a map?");
        return new Message.Finished(second.check(), varies.outcome(), false);
    }

    private void check(Job job, Session session, Consumer<Message.Finished> results) {
        suite.run(job.task().checks(), job, session, message -> {
            if (message instanceof Message.Finished finished) {
                results.accept(finished);
            } else if (message instanceof Message.Running running) {
                channel.running(running.check());
            } else {
                channel.queue(message);
            }
        });
    }

    private List<Mistake> diagnose(Class<? extends Diagnosis> type, String exercise) {
        try {
            Diagnosis diagnosis = ReflectionSupport.newInstance(type);
            return diagnosis.exercise().equals(exercise) ? List.copyOf(diagnosis.mistakes(Program.fresh())) : List.of();
        } catch (CheckFailure nothingObserved) {
            return List.of();
        } catch (Exception | AssertionError | LinkageError | StackOverflowError | Stop e) {
            channel.queue(new Message.Warning("The diagnosis " + type.getName() + " failed, so it named no mistake: "
                    + CheckResults.describe(e) + "."));
            return List.of();
        }
    }
}
