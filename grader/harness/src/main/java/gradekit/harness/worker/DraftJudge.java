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
import gradekit.harness.rubric.Limits;
import gradekit.harness.run.FatalCall;
import gradekit.harness.run.Session;
import gradekit.harness.slips.Draft;
import gradekit.harness.slips.Judge;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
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
    private final ProgramBuilder programs;
    private final IntFunction<ExerciseCompiler> compilers;

    // Only the last of each is kept, since an analysis holds a whole compiler.
    private List<Object> analyzed = List.of();
    private @Nullable Analysis analysis;
    private List<Object> built = List.of();
    private @Nullable Build build;
    // This grows to ten times the longest call of the unedited program.
    private long stepsForAGlance = 50_000;
    private int drafts;
    private long characters;
    private long steps;
    private boolean tainted;

    DraftJudge(ProgramBuilder programs, Suite suite, IntFunction<ExerciseCompiler> compilers) {
        this.programs = programs;
        this.job = programs.job();
        this.suite = suite;
        this.channel = programs.channel();
        this.compilers = compilers;
    }

    boolean tainted() {
        return tainted;
    }

    @Override
    public ExerciseCompiler compiler(int javaLevel) {
        return compilers.apply(javaLevel);
    }

    @Override
    public ExerciseClasses classes() {
        return programs.parts();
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
            analysis = compiler(draft.javaLevel()).analyze(classes(), draft.sources());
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
                build = compiler(draft.javaLevel()).build(classes(), draft.sources(), files -> {});
            } catch (CheckFailure noProgram) {
                build = null;
            }
        }
        return Optional.ofNullable(build);
    }

    @Override
    public Optional<Results> score(Build program, List<String> checks) {
        return inSession(program, usualSteps(), false, session -> new Results(run(checks, session), session.wanted()));
    }

    @Override
    public Map<String, Outcome> look(Build program, Look look, List<String> checks, BiPredicate<String, Outcome> stop) {
        long stepsForACall = look == Look.GLANCE ? Math.min(usualSteps(), stepsForAGlance) : usualSteps();
        return inSession(program, stepsForACall, true, session -> runUntil(stop, checks, session))
                .orElse(Map.of());
    }

    @Override
    public Map<String, Map<SourceLine, Integer>> trace(Build program, List<String> checks) {
        try {
            LineTracer tracer = new LineTracer(program);
            return inSession(tracer.build(), usualSteps(), true, session -> traceEach(checks, tracer, session))
                    .orElse(Map.of());
        } catch (MethodTooLargeException | ClassTooLargeException noRoomForHooks) {
            return Map.of();
        }
    }

    @Override
    public boolean exhausted() {
        return characters > MOST_CHARACTERS || steps > MOST_STEPS;
    }

    private Map<String, Map<SourceLine, Integer>> traceEach(List<String> checks, LineTracer tracer, Session session) {
        Map<String, Map<SourceLine, Integer>> lines = new HashMap<>();
        session.trace(tracer);
        for (String check : checks) {
            // A check would otherwise use what another has observed, and seem to run nothing.
            session.forget();
            Outcome outcome = run(List.of(check), session).get(check);
            if (outcome != null && outcome.verdict() != Verdict.OVER_LIMIT) {
                long used = session.usage().getOrDefault(check, Limits.NOTHING).steps();
                stepsForAGlance = Math.max(stepsForAGlance, used * ROOM_FOR_A_GLANCE);
            }
            lines.put(check, tracer.takeCounts());
        }
        return lines;
    }

    private Map<String, Outcome> runUntil(BiPredicate<String, Outcome> stop, List<String> checks, Session session) {
        Map<String, Outcome> outcomes = new HashMap<>();
        for (String check : checks) {
            outcomes.putAll(run(List.of(check), session));
            if (!outcomes.containsKey(check) || stop.test(check, outcomes.get(check))) {
                break;
            }
        }
        return outcomes;
    }

    private Map<String, Outcome> run(List<String> checks, Session session) {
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

    // Programs are numbered, so that a search which starts again can skip one that took its worker down.
    private <T> Optional<T> inSession(Build program, long stepsForACall, boolean quickLook, Function<Session, T> work) {
        String number = String.valueOf(++drafts);
        if (job.kills().stream().anyMatch(kill -> kill.method().equals(number))) {
            return Optional.empty();
        }
        channel.running(number);
        try (Session session = programs.open(job.exercise().withSteps(stepsForACall), program, false, List.of())) {
            session.setQuickLook(quickLook);
            T result = work.apply(session);
            steps += session.calls().stepsUsed();
            tainted |= session.calls().tainted();
            return Optional.of(result);
        } catch (MethodTooLargeException | ClassTooLargeException noProgram) {
            return Optional.empty();
        }
    }

    // Many drafts never end. Steps stop them sooner than the clock, and at the same place on any machine.
    private long usualSteps() {
        return Math.max(1, job.exercise().steps() / (job.exercise().timeFirst() ? 1 : 10));
    }

    private static List<Object> codeOf(Draft draft) {
        return List.of(draft.sources(), draft.javaLevel());
    }

    private static long length(Draft draft) {
        return draft.sources().stream()
                .mapToLong(source -> source.text().length())
                .sum();
    }
}
