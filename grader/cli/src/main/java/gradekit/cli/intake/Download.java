package gradekit.cli.intake;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import gradekit.cli.result.Handin;
import gradekit.cli.result.Origin;
import gradekit.cli.result.Student;
import java.io.Closeable;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Divides an LMS download among its students, and accounts for every entry. */
final class Download {

    private final Lms lms;
    private final Set<String> knownIds;
    private final Map<Node, Piece> pieces = new LinkedHashMap<>();
    private final List<Submission> submissions = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    private Download(Lms lms, Set<String> knownIds) {
        this.lms = lms;
        this.knownIds = knownIds;
    }

    /** Reads the entries as a download, if at least half of them are named as one LMS names them. */
    static Optional<Batch> recognise(List<Node> all, Set<String> knownIds, Closeable source) throws IOException {
        List<Node> entries =
                all.stream().filter(entry -> !entry.name().equals("index.html")).toList();
        ToLongFunction<Lms> named = lms -> entries.stream()
                .filter(entry -> !readings(lms, entry).isEmpty())
                .limit(entries.size() / 2 + 1)
                .count();
        // Among those with a majority, the first wins. Canvas comes last, since its names say the least.
        Lms best = Stream.of(
                        new MoodleDownload(), new BlackboardDownload(), new BrightspaceDownload(), new CanvasDownload())
                .reduce((first, second) -> named.applyAsLong(second) > named.applyAsLong(first) ? second : first)
                .orElseThrow();
        if (entries.isEmpty() || named.applyAsLong(best) * 2 < entries.size()) {
            return Optional.empty();
        }
        Download download = new Download(best, knownIds);
        download.divide(all);
        return Optional.of(new Batch(
                best.origin().words(), Ids.distinct(download.submissions, download.remarks), download.remarks, source));
    }

    private static List<Piece> readings(Lms lms, Node entry) {
        // Canvas has no folders, so a student's folder with two numbers in its name is not taken for its.
        boolean possible =
                !(entry instanceof Node.Escape) && !(lms.origin() == Origin.CANVAS && entry instanceof Node.Folder);
        return possible ? lms.read(entry.name()) : List.of();
    }

    private void divide(List<Node> entries) throws IOException {
        List<Piece> sure = entries.stream()
                .map(entry -> readings(lms, entry))
                .filter(it -> it.size() == 1)
                .map(it -> it.get(0))
                .toList();
        for (Node entry : entries) {
            List<Piece> readings = narrowed(readings(lms, entry), sure);
            if (readings.size() == 1) {
                pieces.put(entry, readings.get(0));
            } else if (readings.isEmpty() && !Names.mayHoldWork(entry)) {
                remarks.add(entry.name() + " is not a submission, and was passed over.");
            } else {
                String why = readings.isEmpty() ? "does not say whose it is" : "could belong to either of two ids";
                remarks.add("The name of " + entry.name() + " " + why + ".");
                submissions.add(
                        Submission.of(Ids.student(entry.name(), entry.name()), Handin.plain(lms.origin()), List.of())
                                .refused("The name of this entry " + why + "."));
            }
        }
        Map<String, List<Node>> byId = new LinkedHashMap<>();
        pieces.forEach((entry, piece) -> byId.computeIfAbsent(piece.id() + "/" + piece.name(), id -> new ArrayList<>())
                .add(entry));
        for (List<Node> own : byId.values()) {
            submissions.add(latest(own));
        }
    }

    // The gradebook's ids settle a doubt; without them, so does the length of the other uploads' numbers.
    private List<Piece> narrowed(List<Piece> readings, List<Piece> sure) {
        if (readings.size() < 2) {
            return readings;
        }
        List<Piece> known =
                readings.stream().filter(it -> knownIds.contains(it.id())).toList();
        List<Piece> alike = readings.stream()
                .filter(it -> sure.stream()
                        .anyMatch(other ->
                                other.serialLength() > 0 && Math.abs(other.serialLength() - it.serialLength()) <= 1))
                .toList();
        List<Piece> both = known.isEmpty()
                ? alike
                : alike.isEmpty()
                        ? known
                        : known.stream().filter(alike::contains).toList();
        return both.size() == 1 ? both : readings;
    }

    private Submission latest(List<Node> entries) throws IOException {
        Piece last = entries.stream()
                .map(this::piece)
                .max(Comparator.<Piece, LocalDateTime>comparing(
                                it -> requireNonNullElse(it.handin().time(), LocalDateTime.MIN))
                        .thenComparing(it -> !it.handin().feedbackPath().isEmpty()))
                .orElseThrow();
        List<Node> files = entries.stream()
                .filter(entry -> piece(entry).attempt().equals(last.attempt()))
                .flatMap(this::asHandedIn)
                .toList();
        Student student = lms.identify(last, pieces, knownIds);
        Submission submission = Submission.of(Ids.student(student.id(), student.name()), last.handin(), files);
        long attempts =
                entries.stream().map(entry -> piece(entry).attempt()).distinct().count();
        if (attempts > 1
                && entries.stream().anyMatch(entry -> piece(entry).handin().time() == null)) {
            return submission.refused(
                    "There are " + attempts + " attempts, and their dates are in a form that cannot be put in order.");
        }
        return attempts > 1 ? submission.afterEarlierAttempts(attempts) : submission;
    }

    private Stream<Node> asHandedIn(Node entry) {
        String name = piece(entry).fileName();
        if (entry instanceof Node.File file) {
            return name.isEmpty() ? Stream.empty() : Stream.of(new Node.File(name, file.path(), file.content()));
        }
        return Stream.of(entry instanceof Node.Folder folder ? new Node.Folder(name, folder.children()) : entry);
    }

    private Piece piece(Node entry) {
        return requireNonNull(pieces.get(entry));
    }
}
