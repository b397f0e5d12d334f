package gradekit.cli.review;

import gradekit.cli.course.Layout;
import gradekit.cli.course.PreviousRun;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.Kit;
import gradekit.cli.grading.Pipeline;
import gradekit.cli.grading.Request;
import gradekit.cli.workers.Workers;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** The output folder under review. It keeps nothing of its own, so other graders and {@code grade.sh} may work there too. */
public final class Course {
    private final Path out;
    private final Loader loader;
    private final Pipeline pipeline;
    private String graded = "";
    private String tried = "";
    private String problem = "";

    public record LastRun(Rubric rubric, Request request) {}

    public interface Loader {
        LastRun load() throws IOException;
    }

    public Course(Kit kit, Workers workers, Path out, Loader loader) throws IOException {
        this.out = out;
        this.loader = loader;
        this.pipeline = new Pipeline(kit, workers);
    }

    Path out() {
        return out;
    }

    ClassRun open() throws IOException {
        LastRun last = loader.load();
        return pipeline.open(last.rubric, last.request);
    }

    /** Says why the reports are behind the decisions, if they are. */
    String problem() {
        return problem;
    }

    /** Whether any decision has changed since the last attempt to follow them. */
    boolean hasNews() throws IOException {
        return !state().equals(tried);
    }

    /** Brings the scores, the reports and the upload up to date, if any decision has changed. */
    void refresh() throws IOException {
        tried = state();
        if (!tried.equals(graded)) {
            try {
                LastRun last = loader.load();
                pipeline.run(last.rubric, last.request, new Pipeline.Listener() {});
                graded = tried;
                problem = "";
            } catch (BadInput e) {
                problem = "All changes are saved, and the reports will follow once this is settled: " + e.getMessage();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Grades everyone again if this student's work is not what the last run read, as after a new download. */
    void catchUp(Marking marking) throws IOException {
        if (problem.isEmpty()
                && marking.staff().previous().students().stream()
                        .anyMatch(it -> it.student().id().equals(marking.id())
                                && !it.original()
                                        .equals(marking.graded().summary().original()))) {
            graded = "";
            refresh();
        }
    }

    /** Keeps other review pages from changing a decision until it is closed. */
    Closeable lock() throws IOException {
        FileChannel file = FileChannel.open(
                out.resolve(Layout.OWN).resolve("decisions.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        file.lock();
        return file;
    }

    private String state() throws IOException {
        StringBuilder all =
                new StringBuilder(String.valueOf(PreviousRun.read(out).rules()));
        for (String name : List.of(Layout.ADJUSTMENTS, Layout.REPLACEMENTS)) {
            for (Path entry : Layout.entriesFor(out, name)) {
                try (Stream<Path> files = Files.walk(entry, 8, FileVisitOption.FOLLOW_LINKS)) {
                    files.map(Path::toFile)
                            .sorted()
                            .forEach(it ->
                                    all.append(it).append(it.lastModified()).append(it.length()));
                }
            }
        }
        return all.toString();
    }
}
