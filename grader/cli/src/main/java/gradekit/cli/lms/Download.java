package gradekit.cli.lms;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import gradekit.cli.intake.Batch;
import gradekit.cli.intake.FileNode;
import gradekit.cli.intake.FolderIds;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import java.io.Closeable;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Divides an LMS download among its students, and accounts for every entry. */
public final class Download {

    private final Lms lms;
    private final Set<String> knownIds;
    private final Map<FileNode, DownloadEntry> parsed = new LinkedHashMap<>();
    private final List<Submission> submissions = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    private Download(Lms lms, Set<String> knownIds) {
        this.lms = lms;
        this.knownIds = knownIds;
    }

    /** Recognises the download of any LMS. The gradebook's ids, if there are any, settle doubtful names. */
    public static Intake.Downloads ofAnyLms(Set<String> knownIds) {
        return (entries, source) -> recognise(entries, knownIds, source);
    }

    // It is a download if at least half of the entries are named as one LMS names them. An index page does not count.
    private static Optional<Batch> recognise(List<FileNode> all, Set<String> knownIds, Closeable source)
            throws IOException {
        List<FileNode> entries =
                all.stream().filter(entry -> !entry.name().equals("index.html")).toList();
        ToLongFunction<Lms> named = lms -> entries.stream()
                .filter(entry -> !readings(lms, entry).isEmpty())
                .limit(entries.size() / 2 + 1)
                .count();
        Lms best = Collections.max(Lms.all(), comparingLong(named));
        if (entries.isEmpty() || named.applyAsLong(best) * 2 < entries.size()) {
            return Optional.empty();
        }
        Download download = new Download(best, knownIds);
        download.divide(all);
        return Optional.of(
                new Batch(best, FolderIds.distinct(download.submissions, download.remarks), download.remarks, source));
    }

    private static List<DownloadEntry> readings(Lms lms, FileNode entry) {
        return entry instanceof FileNode.Escape ? List.of() : lms.read(entry);
    }

    private void divide(List<FileNode> entries) throws IOException {
        List<DownloadEntry> sure = entries.stream()
                .map(entry -> readings(lms, entry))
                .filter(it -> it.size() == 1)
                .map(it -> it.get(0))
                .toList();
        for (FileNode entry : entries) {
            List<DownloadEntry> readings = narrowed(readings(lms, entry), sure);
            if (readings.size() == 1) {
                parsed.put(entry, readings.get(0));
            } else if (readings.isEmpty() && !entry.mayHoldWork()) {
                remarks.add(entry.name() + " is not a submission, and was passed over.");
            } else {
                String why = readings.isEmpty() ? "does not say whose it is" : "could belong to either of two ids";
                remarks.add("The name of " + entry.name() + " " + why + ".");
                submissions.add(Submission.of(new Student(entry.name(), entry.name()), SubmissionInfo.NONE, List.of())
                        .refused("The name of this entry " + why + "."));
            }
        }
        Map<String, List<FileNode>> byId = new LinkedHashMap<>();
        parsed.forEach(
                (entry, parsed) -> byId.computeIfAbsent(parsed.id() + "/" + parsed.name(), id -> new ArrayList<>())
                        .add(entry));
        for (List<FileNode> own : byId.values()) {
            submissions.add(latest(own));
        }
    }

    // The gradebook's ids settle a doubt, and so does the length of the other uploads' numbers. With neither, the
    // first number is the user's, since only an odd name of a group puts one before it.
    private List<DownloadEntry> narrowed(List<DownloadEntry> readings, List<DownloadEntry> sure) {
        if (readings.size() < 2) {
            return readings;
        }
        List<DownloadEntry> known =
                readings.stream().filter(it -> knownIds.contains(it.id())).toList();
        List<DownloadEntry> alike = readings.stream()
                .filter(it -> sure.stream()
                        .anyMatch(other ->
                                other.serialLength() > 0 && Math.abs(other.serialLength() - it.serialLength()) <= 1))
                .toList();
        List<DownloadEntry> both = known.isEmpty()
                ? alike
                : alike.isEmpty()
                        ? known
                        : known.stream().filter(alike::contains).toList();
        return both.size() == 1 ? both : known.isEmpty() ? readings.subList(0, 1) : readings;
    }

    private Submission latest(List<FileNode> entries) throws IOException {
        DownloadEntry last = entries.stream()
                .map(this::parsed)
                .max(Comparator.<DownloadEntry, LocalDateTime>comparing(
                                it -> requireNonNullElse(it.info().time(), LocalDateTime.MIN))
                        .thenComparing(it -> !it.info().feedbackPath().isEmpty()))
                .orElseThrow();
        List<FileNode> files = entries.stream()
                .filter(entry -> parsed(entry).attempt().equals(last.attempt()))
                .flatMap(this::asHandedIn)
                .toList();
        Student student = lms.identify(last, parsed, knownIds);
        Submission submission = Submission.of(student, last.info(), files);
        long attempts = entries.stream()
                .map(entry -> parsed(entry).attempt())
                .distinct()
                .count();
        if (attempts > 1
                && entries.stream().anyMatch(entry -> parsed(entry).info().time() == null)) {
            return submission.refused(
                    "There are " + attempts + " attempts, and their dates are in a form that cannot be put in order.");
        }
        return attempts > 1 ? submission.afterEarlierAttempts(attempts) : submission;
    }

    private Stream<FileNode> asHandedIn(FileNode entry) {
        String name = parsed(entry).fileName();
        if (entry instanceof FileNode.File file) {
            return name.isEmpty() ? Stream.empty() : Stream.of(new FileNode.File(name, file.path(), file.content()));
        }
        return Stream.of(
                entry instanceof FileNode.Folder folder ? new FileNode.Folder(name, folder.children()) : entry);
    }

    private DownloadEntry parsed(FileNode entry) {
        return requireNonNull(parsed.get(entry));
    }
}
