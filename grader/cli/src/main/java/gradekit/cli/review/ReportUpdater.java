package gradekit.cli.review;

import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.grading.ClassRules;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.Pipeline;
import gradekit.cli.score.Summary;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the reports and the upload in step with the decisions, on a thread of its own, so that no save waits for the
 * whole class. Decisions also come from spreadsheets and other graders, so it looks for changes by itself too.
 */
public final class ReportUpdater implements Closeable {
    private static final int SECONDS_BETWEEN_LOOKS = 2;
    private static final String OUTDATED =
            "This folder has been graded with newer tests, a newer rubric or a newer Gradekit than this page has, so the page writes no"
                    + " reports and its scores may be out of date. Your decisions are still saved. Start ./grade.sh review"
                    + " again with the newer one, or grade again.";

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Pipeline pipeline;
    private final Path out;
    private final ReviewSession.Loader loader;
    private final Consumer<String> log;
    private final ScheduledFuture<?> watching;
    private final Map<String, Summary> newer = new ConcurrentHashMap<>();
    private final Set<String> saved = ConcurrentHashMap.newKeySet();
    private final List<String> changes = new CopyOnWriteArrayList<>();
    private volatile String problem = "";
    // This is the folder's last run when the page started, until the page has written its own.
    private volatile @Nullable PreviousRun foundAtStart;
    private String followed = "";

    /**
     * How the reports stand.
     *
     * @param problem why they are behind the decisions; empty if they are not
     * @param changes the scores that have changed for another reason than a save on this page
     */
    public record State(boolean busy, String problem, List<String> changes) {}

    /** The log hears of each score that changes by itself. */
    public ReportUpdater(Pipeline pipeline, Path out, ReviewSession.Loader loader, Consumer<String> log)
            throws IOException {
        this.pipeline = pipeline;
        this.out = out;
        this.loader = loader;
        this.log = log;
        this.foundAtStart = pipeline.records().lastRun(out);
        this.watching = thread.scheduleWithFixedDelay(this::update, 0, SECONDS_BETWEEN_LOOKS, TimeUnit.SECONDS);
    }

    /** Notes that a save has changed a student's score, which is no news to the grader. */
    void expect(String student) {
        saved.add(student);
    }

    /** Notes a result that a page has worked out, if the last run's differs, as after a save or a new hand-in. */
    void noticed(Summary now, PreviousRun last) {
        boolean known = last.students().stream()
                .anyMatch(old -> old.student().equals(now.student())
                        && old.original().equals(now.original())
                        && old.questions().equals(now.questions())
                        && Objects.compare(old.score(), now.score(), nullsFirst(naturalOrder())) == 0);
        if (known) {
            newer.remove(now.id());
        } else {
            newer.put(now.id(), now);
        }
    }

    /** Returns the last run's results, with those that are known to be newer. */
    List<Summary> results(PreviousRun last) {
        return last.students().stream()
                .map(old -> newer.getOrDefault(old.id(), old))
                .toList();
    }

    /** Starts an update if one is needed, and waits at most this long for it. */
    State await(Duration patience) throws InterruptedException {
        boolean busy = false;
        try {
            thread.submit(this::update).get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException stillRunning) {
            busy = true;
        } catch (ExecutionException e) {
            problem = "The reports could not be brought up to date: " + e.getCause();
        }
        return new State(busy, problem, List.copyOf(changes));
    }

    /** Says so if another run has brought a newer kit, suite or rubric to the folder. Otherwise it is empty. */
    String whyOutdated(ClassRun run, PreviousRun last) {
        PreviousRun atStart = foundAtStart;
        boolean movedOn = atStart == null || new ClassRules(atStart.rules()).haveOtherKitThan(last);
        return run.rules().areOlderThan(last) || (movedOn && run.rules().haveOtherKitThan(last)) ? OUTDATED : "";
    }

    /** Waits until the last save has reached the upload. */
    @Override
    public synchronized void close() {
        if (watching.cancel(false)) {
            thread.execute(this::update);
            thread.shutdown();
        }
        try {
            thread.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void update() {
        try {
            Map<String, Summary> seen = Map.copyOf(newer);
            String state = stateOfTheFiles();
            if (!state.equals(followed) || !seen.isEmpty()) {
                regrade();
                seen.forEach(newer::remove);
                followed = state;
            }
            problem = "";
        } catch (BadInput e) {
            problem = "The reports and the upload are behind the decisions. " + e.getMessage();
        } catch (IOException | RuntimeException e) {
            problem = "The reports could not be brought up to date: " + e.getMessage();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void regrade() throws IOException, InterruptedException {
        Set<String> before = Set.copyOf(saved);
        ReviewSession.LastRun last = loader.load(pipeline.records().lastRun(out).command());
        Pipeline.Result result = pipeline.run(last.rubric(), last.request(), new Pipeline.Listener() {
            @Override
            public void opened(ClassRun run, PreviousRun folder) {
                TomlFile.require(whyOutdated(run, folder).isEmpty(), OUTDATED);
                TomlFile.require(folder.command().equals(last.request().command()), "Another run has just ended.");
            }
        });
        foundAtStart = null;
        result.changes().forEach((id, change) -> {
            if (!saved.contains(id)) {
                changes.add(change);
                log.accept("Changed: " + change);
            }
        });
        saved.removeAll(before);
    }

    private String stateOfTheFiles() throws IOException {
        // The history grows with each save, even where a file's time and size stay the same.
        StringBuilder state = new StringBuilder()
                .append(out.resolve(OutputPaths.HISTORY).toFile().length());
        for (Path place : OutputPaths.staffsEntries(out)) {
            try (Stream<Path> files = Files.walk(place, 8, FileVisitOption.FOLLOW_LINKS)) {
                for (File file : files.map(Path::toFile).sorted().toList()) {
                    state.append(file).append(file.lastModified()).append(file.length());
                }
            }
        }
        return state.toString();
    }
}
