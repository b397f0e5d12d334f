package gradekit.cli.lms;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.score.Summary;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class matched with an export: which row is whose, and who has none. */
public final class Enrolment {
    private final ExportFormat export;
    private final GradeColumn column;
    private final List<CsvTable.Row> rows;
    private final @Nullable LocalDateTime due;
    // A folder may have been made for everyone, but an LMS has an entry only for those who sent something.
    private final Set<String> handedIn;
    private final List<String> remarks = new ArrayList<>();
    private final Map<String, String> sections = new HashMap<>();
    // Submissions under a name that is not their student's, with no list of who else they are for.
    private final List<Student> mayBeGroups = new ArrayList<>();
    private final List<Submission> everyone = new ArrayList<>();
    private final Map<CsvTable.Row, String> owners = new HashMap<>();
    private final Map<Student, String> unmatched = new LinkedHashMap<>();

    /** The rows that a submission may belong to. A group's belongs to all of them. */
    record Claim(List<CsvTable.Row> rows, boolean group) {}

    /** The rows to upload, below their header, and a line for each student who is not among them. */
    record Filled(CsvTable original, List<List<String>> lines, List<String> leftOut, List<String> capped) {}

    Enrolment(
            ExportFormat export,
            GradeColumn column,
            List<CsvTable.Row> rows,
            @Nullable LocalDateTime due,
            Batch batch,
            Function<Submission, Claim> claims) {
        List<Submission> submissions = batch.submissions();
        this.export = export;
        this.column = column;
        this.rows = rows;
        this.due = due;
        this.handedIn = submissions.stream()
                .filter(it -> batch.origin() instanceof Lms)
                .map(it -> it.student().id())
                .collect(toSet());
        Map<CsvTable.Row, Long> claimed = submissions.stream()
                .flatMap(it -> claims.apply(it).rows().stream())
                .collect(groupingBy(row -> row, counting()));
        submissions.forEach(it -> everyone.add(match(it, claims.apply(it), claimed)));
        Set<String> taken = submissions.stream()
                .map(it -> NameNormalizer.caseless(it.student().id()))
                .collect(toCollection(HashSet::new));
        rows.stream().filter(row -> !claimed.containsKey(row)).forEach(row -> everyone.add(missing(row, taken)));
    }

    /** Returns the class with the export's names, and with everyone who sent nothing. */
    public List<Submission> everyone() {
        return everyone;
    }

    public List<String> remarks() {
        return remarks;
    }

    public String columnName() {
        return column.name();
    }

    /** Returns a student's section or group; empty if the export has none. */
    public String sectionOf(String id) {
        return sections.getOrDefault(id, "");
    }

    /** Returns what to say of the upload, given the students whose partners staff have named. */
    List<String> warnings(Set<String> teams) {
        Stream<String> groups = mayBeGroups.stream()
                .filter(it -> !teams.contains(it.id()))
                .map(it -> it.label()
                        + " looks like group work, so nobody gets a zero. Name its members in the settings, as [match] \""
                        + it.id() + "\" = [\"ID\", \"ID\"].");
        return Stream.concat(column.warning().stream(), groups).toList();
    }

    /** Whether none of this many submissions was found in the export. */
    boolean fitsNoneOf(long submissions) {
        return submissions > 1 && unmatched.size() >= submissions;
    }

    /** Fills in the settled scores. Every other row is left out, since a blank cell can erase a grade. */
    Filled fill(List<Summary> students, boolean zeroMissing, Set<String> teams) {
        Map<String, Summary> byId =
                students.stream().collect(toMap(it -> it.student().id(), it -> it));
        List<List<String>> lines = new ArrayList<>(List.of(column.headerLine()));
        List<String> leftOut = new ArrayList<>();
        List<String> capped = new ArrayList<>();
        unmatched.forEach((student, why) -> leftOut.add(student.label() + ": " + why));
        for (CsvTable.Row row : rows) {
            Summary student = byId.get(owners.get(row));
            String why = student == null ? "no single submission fits" : whyLeftOut(student, row, zeroMissing, teams);
            if (student == null || !why.isEmpty()) {
                leftOut.add(export.name(row) + " (" + export.ids(row).get(0) + "): " + why);
            } else {
                lines.add(column.line(row, student));
                if (column.isCapped(student)) {
                    capped.add(export.name(row) + " (" + export.ids(row).get(0) + ") has "
                            + Points.outOf(requireNonNull(student.score()), student.max()));
                }
            }
        }
        return new Filled(export.table, lines, leftOut, capped);
    }

    private Submission match(Submission submission, Claim claim, Map<CsvTable.Row, Long> claimed) {
        Student student = submission.student();
        if (claim.rows.isEmpty() || (claim.rows.size() > 1 && !claim.group)) {
            unmatched.put(student, claim.rows.isEmpty() ? "not in the export" : "fits several rows");
            return submission;
        }
        if (claim.rows.stream().anyMatch(row -> claimed.getOrDefault(row, 0L) > 1)) {
            unmatched.put(student, "another submission fits the same row");
            return submission;
        }
        claim.rows.forEach(row -> owners.put(row, student.id()));
        CsvTable.Row row = claim.rows.get(0);
        sections.put(student.id(), export.section(row));
        if (!claim.group && !Matching.bearsNameOf(student, row, export)) {
            mayBeGroups.add(student);
        }
        Student named =
                claim.group || export.name(row).isEmpty() ? student : new Student(student.id(), export.name(row));
        if (export.isDraft(row)) {
            remarks.add("The work of " + named.label() + " is only a draft in the LMS. It was graded as it is.");
        }
        return submission.with(
                named,
                withDueDate(
                        submission.info().time() != null ? submission.info() : export.withTimes(submission.info(), row),
                        claim.rows));
    }

    // A group has the latest of its members' dates. If one cannot be read, lateness is unknown.
    private SubmissionInfo withDueDate(SubmissionInfo info, List<CsvTable.Row> members) {
        List<Optional<LocalDateTime>> dates = members.stream()
                .flatMap(row -> export.ownDueDate(row, due).stream())
                .map(LocalDates::read)
                .toList();
        return dates.contains(Optional.empty())
                ? info.at(null)
                : new SubmissionInfo(
                        info.timing(),
                        info.time(),
                        dates.stream()
                                .flatMap(Optional::stream)
                                .max(Comparator.naturalOrder())
                                .map(it -> it.withSecond(59))
                                .orElse(null),
                        info.feedbackPath());
    }

    private Submission missing(CsvTable.Row row, Set<String> takenIds) {
        String id = export.ids(row).get(0);
        Submission missing = Submission.missing(id, export.name(row).isEmpty() ? id : export.name(row));
        while (!takenIds.add(NameNormalizer.caseless(missing.student().id()))) {
            missing = missing.with(
                    new Student(missing.student().id() + "+", missing.student().name()), missing.info());
        }
        owners.put(row, missing.student().id());
        sections.put(missing.student().id(), export.section(row));
        return missing.with(missing.student(), withDueDate(missing.info(), List.of(row)));
    }

    private String whyLeftOut(Summary student, CsvTable.Row row, boolean zeroMissing, Set<String> teams) {
        if (column.isExcused(row)) {
            return "excused";
        }
        if (student.status() == Status.MISSING && zeroMissing) {
            return doubtAboutZero(student, row, teams)
                    .map(it -> "missing, but " + it + "; to upload a zero, set their total to 0")
                    .orElse("");
        }
        return student.status() == Status.GRADED ? "" : student.status().toString();
    }

    private Optional<String> doubtAboutZero(Summary student, CsvTable.Row row, Set<String> teams) {
        if (!student.decisions().isEmpty() || export.ownDueDate(row, due).isPresent()) {
            return Optional.of("has an extension or adjustment");
        }
        if (handedIn.contains(student.student().id())) {
            return Optional.of("the download shows a hand-in with no code in it");
        }
        if (export.showsHandIn(row)) {
            return Optional.of("the export shows a hand-in, so the download may be old or partial");
        }
        if (!export.group(row).isEmpty() || mayBeGroups.stream().anyMatch(it -> !teams.contains(it.id()))) {
            return Optional.of("may be in a group");
        }
        return column.entry(row)
                .map(it -> "the export already has " + it)
                .or(() -> Optional.of("an unmatched submission may be theirs").filter(it -> !unmatched.isEmpty()));
    }
}
