package gradekit.harness.worker;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.Builder;
import gradekit.harness.compile.Source;
import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.criteria.Work;
import gradekit.harness.input.BadInput;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.Wanted;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the rubric's checks on the source. Each compiles what it needs, so they share no session. */
final class SubmittedWork implements Work {
    private final Workbench bench;
    private final Job job;
    private final Builder builder;
    private @Nullable Analysis analysis;

    SubmittedWork(Workbench bench, Builder builder) {
        this.bench = bench;
        this.job = bench.job();
        this.builder = builder;
    }

    /** Runs the job's checks, and returns the message that ends it. */
    Message.Done check() throws IOException {
        for (String id : job.task().checks()) {
            bench.channel().running(id);
            bench.channel().queue(new Message.Finished(id, outcomeOf(id), false));
        }
        return Message.Done.withNothing(false);
    }

    private Outcome outcomeOf(String id) throws IOException {
        try {
            return job.supplies().rubricCheck(id).run(this);
        } catch (CheckFailure failure) {
            return failure.outcome();
        } catch (BadInput inTheRubric) {
            bench.channel()
                    .queue(new Message.Warning(
                            "[[criteria]] " + RubricCheck.criterionOf(id) + ": " + inTheRubric.getMessage()));
            return Outcome.fault("could not follow the rubric");
        } catch (StackOverflowError e) {
            return CheckFailure.cannotJudge("Your code", "is nested too deeply for this check to read", "")
                    .outcome();
        }
    }

    @Override
    public Analysis analysis() throws IOException {
        if (analysis == null) {
            List<Source> sources = job.code().sources();
            Build build = bench.compile(builder, bench.parts(), sources, files -> {});
            build.require(job.exercise().className());
            for (CheckFailure absent : build.absent().values()) {
                if (absent.verdict() != Verdict.NOT_WRITTEN) {
                    throw absent;
                }
            }
            List<Source> own = builder.withoutCopies(bench.parts(), sources, note -> {});
            bench.channel().progress();
            analysis = builder.analyze(bench.parts(), builder.filesOf(bench.parts(), own, false));
        }
        return analysis;
    }

    @Override
    public List<Wanted> testedMembers() {
        return job.supplies().signatures();
    }

    @Override
    public boolean isTrial() {
        return job.task() instanceof Job.RunChecks run && run.tellDemands();
    }
}
