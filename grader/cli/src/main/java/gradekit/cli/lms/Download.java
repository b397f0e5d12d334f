package gradekit.cli.lms;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.intake.Batch;
import gradekit.cli.intake.FileNode;
import gradekit.cli.intake.Intake;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.SubmissionInfo;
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
import java.util.stream.Collectors;

/** Divides an LMS download among its students, and accounts for every entry. */
public final class Download {
    private static final Comparator<SubmissionInfo> BY_TIME_THEN_FEEDBACK = comparing(
                    (SubmissionInfo info) -> requireNonNullElse(info.time(), LocalDateTime.MIN))
            .thenComparing(info -> !info.feedbackPath().isEmpty());

    private final Lms lms;
    private final Set<String> knownIds;
    private final List<DownloadEntry> entries = new ArrayList<>();
    private final List<Submission> submissions = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    private Download(Lms lms, Set<String> knownIds) {
        this.lms = lms;
        this.knownIds = knownIds;
    }

    /** Recognises the download of any LMS. The gradebook's ids, if there are any, settle doubtful names. */
    public static Intake.Downloads ofAnyLms(Set<String> knownIds) {
        return nodes -> recognise(nodes, knownIds);
    }

    // It is a download if at least half of the entries are named as one LMS names them. An index page does not count.
    private static Optional<Batch> recognise(List<FileNode> all, Set<String> knownIds) throws IOException {
        List<FileNode> nodes =
                all.stream().filter(node -> !node.name().equals("index.html")).toList();
        ToLongFunction<Lms> named = lms -> nodes.stream()
                .filter(node -> !readings(lms, node).isEmpty())
                .limit(nodes.size() / 2 + 1)
                .count();
        Lms best = Collections.max(Lms.all(), comparingLong(named));
        if (nodes.isEmpty() || named.applyAsLong(best) * 2 < nodes.size()) {
            return Optional.empty();
        }
        return Optional.of(new Download(best, knownIds).divide(all));
    }

    private static List<DownloadEntry> readings(Lms lms, FileNode node) {
        return node instanceof FileNode.Escape ? List.of() : lms.read(node);
    }

    private Batch divide(List<FileNode> nodes) throws IOException {
        Set<Integer> serialLengths = nodes.stream()
                .map(node -> readings(lms, node))
                .filter(readings -> readings.size() == 1 && readings.get(0).serialLength() > 0)
                .map(readings -> readings.get(0).serialLength())
                .collect(toSet());
        for (FileNode node : nodes) {
            add(node, narrowed(readings(lms, node), serialLengths));
        }
        Map<String, List<DownloadEntry>> byStudent = entries.stream()
                .collect(groupingBy(entry -> entry.id() + "/" + entry.name(), LinkedHashMap::new, Collectors.toList()));
        for (List<DownloadEntry> own : byStudent.values()) {
            submissions.add(lastAttempt(own));
        }
        return new Batch(lms, submissions, remarks, () -> {});
    }

    private void add(FileNode node, List<DownloadEntry> readings) {
        if (readings.size() == 1) {
            entries.add(readings.get(0));
        } else if (readings.isEmpty() && !node.mayHoldWork()) {
            remarks.add(node.name() + " is not a submission, and was passed over.");
        } else {
            String why = readings.isEmpty() ? "does not say whose it is" : "could belong to either of two ids";
            remarks.add("The name of " + node.name() + " " + why + ".");
            submissions.add(
                    Submission.missing(node.name(), node.name()).refused("The name of this entry " + why + "."));
        }
    }

    // The gradebook's ids settle a doubt, and so does the length of the other uploads' numbers. With neither, the
    // first number is the user's, since only an odd name of a group puts one before it.
    private List<DownloadEntry> narrowed(List<DownloadEntry> readings, Set<Integer> serialLengths) {
        if (readings.size() < 2) {
            return readings;
        }
        List<DownloadEntry> known = readings.stream()
                .filter(reading -> knownIds.contains(reading.id()))
                .toList();
        List<DownloadEntry> alike = readings.stream()
                .filter(reading ->
                        serialLengths.stream().anyMatch(usual -> Math.abs(usual - reading.serialLength()) <= 1))
                .toList();
        List<DownloadEntry> fitting = new ArrayList<>(known.isEmpty() ? alike : known);
        if (!alike.isEmpty()) {
            fitting.retainAll(alike);
        }
        if (fitting.size() == 1) {
            return fitting;
        }
        return known.isEmpty() ? readings.subList(0, 1) : readings;
    }

    private Submission lastAttempt(List<DownloadEntry> own) throws IOException {
        DownloadEntry last = Collections.max(own, comparing(DownloadEntry::info, BY_TIME_THEN_FEEDBACK));
        List<FileNode> files = own.stream()
                .filter(entry -> entry.attempt().equals(last.attempt()))
                .flatMap(DownloadEntry::asHandedIn)
                .toList();
        Submission submission = Submission.of(lms.identify(last, entries, knownIds), last.info(), files);
        long attempts = own.stream().map(DownloadEntry::attempt).distinct().count();
        if (attempts > 1 && own.stream().anyMatch(entry -> entry.info().time() == null)) {
            return submission.refused(
                    "There are " + attempts + " attempts, and their dates are in a form that cannot be put in order.");
        }
        return attempts > 1 ? submission.afterEarlierAttempts(attempts) : submission;
    }
}
