package gradekit.harness.worker;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.Builder;
import gradekit.harness.compile.Parts;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.run.Kill;
import gradekit.harness.run.Session;
import gradekit.harness.run.Wanted;
import gradekit.harness.slips.Draft;
import gradekit.harness.slips.Judge;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** Runs the search's drafts in this worker, and keeps count of the work. */
final class DraftJudge implements Judge {

    private static final long MOST_CHARACTERS = 4_000_000;
    private static final long MOST_STEPS = 1_000_000_000;
    private static final long MOST_STEPS_FOR_A_DRAFT = 200_000_000;
    private static final long MOST_STEPS_FOR_A_LOOK = 8_000_000;

    private final Job job;
    private final Suite suite;
    private final Channel channel;
    private final Workbench bench;
    private final IntFunction<Builder> builders;

    private final Exercise limits;
    private int drafts;
    private long characters;
    private long steps;
    private boolean tainted;

    DraftJudge(Workbench bench, Suite suite, IntFunction<Builder> builders) {
        this.bench = bench;
        this.job = bench.job();
        this.suite = suite;
        this.channel = bench.channel();
        this.builders = builders;
        // Many drafts never end. Steps stop them sooner than the clock, and at the same place on any machine.
        Exercise it = job.exercise();
        this.limits = it.withSteps(Math.max(1, it.steps() / (it.timeFirst() ? 1 : 10)));
    }

    boolean tainted() {
        return tainted;
    }

    @Override
    public Builder builder(int javaLevel) {
        return builders.apply(javaLevel);
    }

    @Override
    public Parts parts() {
        return bench.parts();
    }

    @Override
    public Analysis analyze(Draft draft) throws IOException {
        channel.running(Kill.COMPILER);
        Analysis analysis = builder(draft.javaLevel()).analyze(parts(), draft.sources());
        // Parsing alone is a small part of compiling.
        characters += length(draft) / (analysis.parsed() ? 1 : 8);
        return analysis;
    }

    @Override
    public Optional<Trial> open(Draft draft, Purpose purpose) throws IOException {
        String name = String.valueOf(++drafts);
        if (job.kills().stream().anyMatch(kill -> kill.method().equals(name))) {
            return Optional.empty();
        }
        channel.running(name);
        characters += length(draft);
        try {
            Build build = builder(draft.javaLevel()).build(parts(), draft.sources(), files -> {});
            Session session = bench.open(limits, build, purpose == Purpose.COVERAGE, List.of());
            session.setQuickLook(purpose == Purpose.QUICK_LOOK);
            session.calls().limitAllCallsTo(session.isQuickLook() ? MOST_STEPS_FOR_A_LOOK : MOST_STEPS_FOR_A_DRAFT);
            return Optional.of(new Loaded(session));
        } catch (CheckFailure | MethodTooLargeException | ClassTooLargeException noProgram) {
            return Optional.empty();
        }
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
            Map<String, Outcome> outcomes = new HashMap<>();
            suite.run(checks, job, session, message -> {
                if (message instanceof Message.Finished finished) {
                    outcomes.put(finished.check(), finished.outcome());
                }
            });
            return outcomes;
        }

        @Override
        public Set<Wanted> wanted() {
            return session.wanted();
        }

        @Override
        public Set<SourceLine> unreached() throws IOException {
            return Set.copyOf(session.classes().unreached());
        }

        @Override
        public void close() {
            steps += session.calls().stepsUsed();
            tainted |= session.calls().tainted();
            session.close();
        }
    }
}
