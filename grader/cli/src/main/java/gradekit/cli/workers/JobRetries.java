package gradekit.cli.workers;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.score.ExerciseFindings;
import gradekit.cli.score.SearchResult;
import gradekit.harness.compile.CompileErrors;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.FatalCall;
import gradekit.harness.slips.Draft;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Follows one job through as many workers as it takes, and decides whose fault each lost worker was. */
final class JobRetries {
    private static final double COMPILER_SECONDS = 10;
    private static final double MARGIN_SECONDS = 3;
    private static final int MOST_KILLS = 12;
    private static final int MOST_FATAL_DRAFTS = 8;
    private static final int MOST_OVERRUNS = 2;
    private static final int MOST_CRASHES = 3;
    static final int MOST_KILLS_FROM_OUTSIDE = 25;
    private static final String TOO_OFTEN = "the program had to be stopped by force too often";

    /** What to do with the worker after a message. */
    enum Next {
        LISTEN,
        KEEP_WORKER,
        REPLACE_WORKER
    }

    private final Job job;
    private final Map<String, Outcome> settled = new HashMap<>();
    private final Map<String, Message.Finished> received = new HashMap<>();
    private final List<FatalCall> kills = new ArrayList<>();
    private final Set<String> skipped = new TreeSet<>();
    private final List<String> warnings = new ArrayList<>();
    private List<String> files = List.of();
    private Message.Demands demands = Message.Demands.NONE;
    private Message.@Nullable Done done;
    private Evidence.@Nullable Transcript transcript;
    private @Nullable String running;
    private @Nullable Draft best;
    private String unfinished = "";
    private boolean provisional;
    private boolean over;
    private int overruns;
    private int crashes;
    private int killsFromOutside;

    JobRetries(Job job) {
        this.job = job;
    }

    boolean over() {
        return over;
    }

    /** Checks share their observations, so the open ones start again together; known fatal calls are not run again. */
    Job nextJob() {
        received.clear();
        running = null;
        return job.again(
                job.task() instanceof Job.RunChecks run ? new Job.RunChecks(open(), run.tellDemands()) : job.task(),
                kills);
    }

    /** Returns the processor time that the worker may use before its next message. */
    double allowedSeconds() {
        double forACall = Math.max(MARGIN_SECONDS, job.longestCall());
        if (isSearch()) {
            return COMPILER_SECONDS + forACall;
        }
        return MARGIN_SECONDS + (running == null ? COMPILER_SECONDS : forACall);
    }

    Next receive(Message message) {
        if (message instanceof Message.Running started) {
            running = started.check();
        } else if (message instanceof Message.Finished finished) {
            received.put(finished.check(), finished);
        } else if (message instanceof Message.Compiled compiled) {
            files = compiled.files();
        } else if (message instanceof Message.Skipped skip) {
            skipped.add(skip.id());
        } else if (message instanceof Message.Warning warning) {
            warnings.add(warning.text());
        } else if (message instanceof Message.Demands told) {
            demands = told;
        } else if (message instanceof Message.Played played) {
            transcript = played.transcript();
        } else if (message instanceof Message.Found found) {
            best = found.draft();
        } else if (message instanceof Message.Done end) {
            return finish(end);
        } else if (message instanceof Message.Stuck stuck) {
            stuck(stuck.kill());
            return Next.REPLACE_WORKER;
        } else {
            lostWorker(
                    Worker.End.CRASHED,
                    message instanceof Message.Broken broken ? broken.reason() : "it started twice");
            return Next.REPLACE_WORKER;
        }
        return Next.LISTEN;
    }

    void lostWorker(Worker.End end, String detail) {
        if (end == Worker.End.OVERRAN && isSearch()) {
            skipDraft();
        } else if (end == Worker.End.OVERRAN) {
            overran();
        } else if (end == Worker.End.KILLED) {
            killsFromOutside++;
        } else {
            crashes++;
        }
        if (killsFromOutside > MOST_KILLS_FROM_OUTSIDE || crashes > MOST_CRASHES) {
            blameTheGrader(end, detail);
        }
    }

    private void blameTheGrader(Worker.End end, String detail) {
        giveUp(Outcome.fault(
                end == Worker.End.STALLED
                        ? "got no time to run, again and again. Grade again when the machine is less busy"
                        : "lost its worker again and again: " + detail));
        if (isSearch()) {
            unfinished = detail.isEmpty() ? TOO_OFTEN : detail;
        } else if (!hasGraderFault()) {
            warnings.add("All checks ran, but no mistake could be named: " + detail + ".");
        }
    }

    private boolean hasGraderFault() {
        return settled.values().stream().anyMatch(outcome -> outcome.verdict() == Verdict.GRADER_FAULT);
    }

    ExerciseFindings findings() {
        Message.Done end = requireNonNullElse(done, Message.Done.withNothing(false));
        return new ExerciseFindings(
                settled,
                files,
                end.mistakes(),
                end.notes(),
                end.unreached(),
                transcript,
                skipped,
                warnings,
                demands,
                new SearchResult(best, unfinished),
                provisional || end.byTheClock() || !open().isEmpty() || hasGraderFault());
    }

    // A failure that the JVM's state may have caused is tried once more, in a fresh worker, before it counts.
    private Next finish(Message.Done end) {
        boolean tryAgain = done == null && received.values().stream().anyMatch(Message.Finished::doubtful);
        received.values().stream()
                .filter(finished -> !(tryAgain && finished.doubtful()))
                .forEach(this::settle);
        kills.clear();
        done = requireNonNullElse(done, end);
        over = !tryAgain;
        return tryAgain || end.tainted() ? Next.REPLACE_WORKER : Next.KEEP_WORKER;
    }

    private void stuck(FatalCall kill) {
        if (isSearch()) {
            skipDraft();
            return;
        }
        provisional = true;
        kills.add(kill);
        if (kills.size() > MOST_KILLS) {
            giveUp(notRun());
        }
    }

    // A draft that takes its worker down is skipped when the search starts again.
    private void skipDraft() {
        provisional = true;
        kills.add(new FatalCall(
                requireNonNullElse(running, FatalCall.COMPILER), 0, Verdict.OVER_LIMIT, Failure.of("", "", "")));
        over = running == null || running.equals(FatalCall.COMPILER) || kills.size() > MOST_FATAL_DRAFTS;
        unfinished = over ? TOO_OFTEN : "";
    }

    // The worker could not even say where it was stuck, so the whole check pays.
    private void overran() {
        provisional = true;
        if (running == null) {
            giveUp(CompileErrors.overwhelmed().outcome());
            return;
        }
        Outcome stopped =
                Outcome.failed(Verdict.OVER_LIMIT, Failure.of("Your program", "did not finish, and was stopped", ""));
        received.values().forEach(this::settle);
        settled.putIfAbsent(running, stopped);
        kills.clear();
        if (++overruns == MOST_OVERRUNS || open().isEmpty()) {
            giveUp(notRun());
        }
    }

    private static Outcome notRun() {
        return Outcome.failed(Verdict.CANNOT_JUDGE, Failure.of("This check", "was not run, since " + TOO_OFTEN, ""));
    }

    private void giveUp(Outcome outcome) {
        received.values().forEach(this::settle);
        open().forEach(check -> settled.put(check, outcome));
        provisional = true;
        over = true;
    }

    private void settle(Message.Finished finished) {
        settled.putIfAbsent(finished.check(), finished.outcome());
    }

    private boolean isSearch() {
        return job.task() instanceof Job.Search;
    }

    private List<String> open() {
        List<String> asked = isSearch() ? List.of() : job.task().checks();
        return asked.stream().filter(check -> !settled.containsKey(check)).toList();
    }
}
