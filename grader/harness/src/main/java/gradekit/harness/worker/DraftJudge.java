package gradekit.harness.worker;

import static java.util.stream.Collectors.toSet;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.criteria.ExpectedOutput;
import gradekit.harness.guard.LineTracer;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Limits;
import gradekit.harness.run.FatalCall;
import gradekit.harness.run.Session;
import gradekit.harness.run.WantedMember;
import gradekit.harness.slips.Draft;
import gradekit.harness.slips.Judge;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** Runs the search's drafts in this worker, and keeps count of the work. */
final class DraftJudge implements Judge {

    private static final long MOST_CHARACTERS = 4_000_000;
    private static final long MOST_STEPS = 1_000_000_000;
    private static final long MOST_STEPS_FOR_A_DRAFT = 200_000_000;
    private static final long MOST_STEPS_FOR_A_LOOK = 8_000_000;
    private static final int ROOM_FOR_A_GLANCE = 10;

    private final Job job;
    private final Suite suite;
    private final Channel channel;
    private final ProgramBuilder bench;
    private final IntFunction<ExerciseCompiler> builders;

    // Only the last of each is kept, since an analysis holds a whole compiler.
    private List<Object> analyzed = List.of();
    private @Nullable Analysis analysis;
    private List<Object> built = List.of();
    private @Nullable Build build;
    // It grows with the longest call of the program as it is.
    private long stepsForAGlance = 50_000;
    private int drafts;
    private long characters;
    private long steps;
    private boolean tainted;

    DraftJudge(ProgramBuilder bench, Suite suite, IntFunction<ExerciseCompiler> builders) {
        this.bench = bench;
        this.job = bench.job();
        this.suite = suite;
        this.channel = bench.channel();
        this.builders = builders;
    }

    boolean tainted() {
        return tainted;
    }

    @Override
    public ExerciseCompiler builder(int javaLevel) {
        return builders.apply(javaLevel);
    }

    @Override
    public ExerciseClasses parts() {
        return bench.parts();
    }

    @Override
    public Set<String> expectedTexts() {
        Message.Ready all = suite.ready();
        Stream<String> constants = all.checks().stream()
                .filter(check -> job.task().checks().contains(check.id()))
                .map(Check::testClass)
                .distinct()
                .flatMap(test -> all.needs().getOrDefault(test, Set.of()).stream())
                .filter(need -> need.startsWith("\""))
                .map(text -> text.substring(1));
        Stream<String> outputs = job.supplies().rubricChecks().values().stream()
                .flatMap(check -> check instanceof ExpectedOutput io ? Stream.of(io.expected()) : Stream.empty());
        return Stream.concat(constants, outputs).collect(toSet());
    }

    @Override
    public Analysis analyze(Draft draft) throws IOException {
        if (analysis == null || !analyzed.equals(codeOf(draft))) {
            analysis = null;
            channel.running(FatalCall.COMPILER);
            analysis = builder(draft.javaLevel()).analyze(parts(), draft.sources());
            analyzed = codeOf(draft);
            // Parsing alone is a small part of compiling.
            characters += length(draft) / (analysis.parsed() ? 1 : 8);
        }
        return analysis;
    }

    @Override
    public Optional<Build> build(Draft draft) throws IOException {
        if (!built.equals(codeOf(draft))) {
            channel.running(FatalCall.COMPILER);
            characters += length(draft);
            built = codeOf(draft);
            try {
                build = builder(draft.javaLevel()).build(parts(), draft.sources(), files -> {});
            } catch (CheckFailure noProgram) {
                build = null;
            }
        }
        return Optional.ofNullable(build);
    }

    @Override
    public Optional<Trial> open(Build program, Purpose purpose) {
        return session(program, purpose).map(Loaded::new);
    }

    @Override
    public Map<String, Map<SourceLine, Integer>> trace(Build program, List<String> checks) {
        Map<String, Map<SourceLine, Integer>> lines = new HashMap<>();
        try {
            LineTracer tracer = new LineTracer(program);
            session(tracer.build(), Purpose.QUICK_LOOK).ifPresent(session -> {
                session.trace(tracer);
                try (Trial trial = new Loaded(session)) {
                    for (String check : checks) {
                        // A check would otherwise use what another has observed, and seem to run nothing.
                        session.forget();
                        Outcome outcome = trial.run(List.of(check)).get(check);
                        if (outcome != null && outcome.verdict() != Verdict.OVER_LIMIT) {
                            long used = session.usage()
                                    .getOrDefault(check, Limits.NOTHING)
                                    .steps();
                            stepsForAGlance = Math.max(stepsForAGlance, used * ROOM_FOR_A_GLANCE);
                        }
                        lines.put(check, tracer.takeCounts());
                    }
                }
            });
        } catch (MethodTooLargeException | ClassTooLargeException noRoomForHooks) {
            return Map.of();
        }
        return lines;
    }

    // Programs are numbered, so that a search which starts again can skip one that took its worker down.
    private Optional<Session> session(Build program, Purpose purpose) {
        String name = String.valueOf(++drafts);
        if (job.kills().stream().anyMatch(kill -> kill.method().equals(name))) {
            return Optional.empty();
        }
        channel.running(name);
        // Many drafts never end. Steps stop them sooner than the clock, and at the same place on any machine.
        Exercise exercise = job.exercise();
        long usual = exercise.steps() / (exercise.timeFirst() ? 1 : 10);
        long most = purpose == Purpose.GLANCE ? Math.min(usual, stepsForAGlance) : usual;
        try {
            Session session = bench.open(exercise.withSteps(Math.max(1, most)), program, false, List.of());
            session.setQuickLook(purpose != Purpose.SCORE);
            return Optional.of(session);
        } catch (MethodTooLargeException | ClassTooLargeException noProgram) {
            return Optional.empty();
        }
    }

    private static List<Object> codeOf(Draft draft) {
        return List.of(draft.sources(), draft.javaLevel());
    }

    @Override
    public boolean exhausted() {
        return characters > MOST_CHARACTERS || steps > MOST_STEPS;
    }

    private static long length(Draft draft) {
        return draft.sources().stream().mapToLong(it -> it.text().length()).sum();
    }

    private final class Loaded implements Trial {
        private final Session session;

        Loaded(Session session) {
            this.session = session;
        }

        @Override
        public Map<String, Outcome> run(List<String> checks) {
            long most = session.isQuickLook() ? MOST_STEPS_FOR_A_LOOK : MOST_STEPS_FOR_A_DRAFT;
            session.calls().limitAllCallsTo(session.calls().stepsUsed() + most);
            Map<String, Outcome> outcomes = new HashMap<>();
            suite.run(checks, job, session, message -> {
                if (message instanceof Message.Finished finished) {
                    outcomes.put(finished.check(), finished.outcome());
                }
            });
            return outcomes;
        }

        @Override
        public Set<WantedMember> wanted() {
            return session.wanted();
        }

        @Override
        public void close() {
            steps += session.calls().stepsUsed();
            tainted |= session.calls().tainted();
            session.close();
        }
    }
}
