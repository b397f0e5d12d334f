package gradekit.cli.workers;

import gradekit.cli.score.SearchResult;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.run.Kill;
import gradekit.harness.slips.Draft;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a search for slips through its workers. A draft that takes one down is skipped when the search starts again. */
final class SearchRetries implements Conversation {
    private static final int MOST_FATAL_DRAFTS = 8;
    private static final int MOST_CRASHES = 2;

    private final Job job;
    private final List<Kill> fatal = new ArrayList<>();
    private String running = Kill.COMPILER;
    private @Nullable Draft best;
    private String unfinished = "";
    private boolean over;
    private int crashes;
    private int killsFromOutside;

    SearchRetries(Job job) {
        this.job = job;
    }

    @Override
    public boolean over() {
        return over;
    }

    @Override
    public Job nextJob() {
        running = Kill.COMPILER;
        return job.again(job.task(), fatal);
    }

    @Override
    public double allowedSeconds() {
        return JobRetries.COMPILER_SECONDS + job.exercise().seconds();
    }

    @Override
    public Next receive(Message message) {
        if (message instanceof Message.Running started) {
            running = started.check();
        } else if (message instanceof Message.Found found) {
            best = found.draft();
        } else if (message instanceof Message.Done done) {
            over = true;
            return done.tainted() ? Next.REPLACE_WORKER : Next.KEEP_WORKER;
        } else {
            lostWorker(
                    message instanceof Message.Stuck ? Worker.End.OVERRAN : Worker.End.CRASHED,
                    message instanceof Message.Broken it ? it.reason() : "");
            return Next.REPLACE_WORKER;
        }
        return Next.LISTEN;
    }

    @Override
    public void lostWorker(Worker.End end, String detail) {
        if (end == Worker.End.OVERRAN) {
            fatal.add(new Kill(running, 0, Verdict.OVER_LIMIT, Failure.of("", "", "")));
            over = running.equals(Kill.COMPILER) || fatal.size() > MOST_FATAL_DRAFTS;
        } else {
            over = end == Worker.End.KILLED
                    ? ++killsFromOutside > JobRetries.MOST_KILLS_FROM_OUTSIDE
                    : ++crashes > MOST_CRASHES;
        }
        unfinished = !over ? "" : detail.isEmpty() ? "the program had to be stopped by force too often" : detail;
    }

    SearchResult result() {
        return new SearchResult(best, unfinished);
    }
}
