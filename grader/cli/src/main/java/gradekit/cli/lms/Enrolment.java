package gradekit.cli.lms;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.course.OutputFolder;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Points;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.score.Summary;
import java.io.IOException;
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
import java.util.stream.Stream;

/** A class matched with an export: which row is whose, and who has none. */
public final class Enrolment {
    private final Gradebook book;
    private final ExportFormat export;
    // A folder may have been made for everyone, but an LMS has an entry only for those who sent something.
    private final Set<String> handedIn = new HashSet<>();
    private final List<String> remarks = new ArrayList<>();
    private final Map<String, String> sections = new HashMap<>();
    // These were handed in under a name that is not their student's, and nothing says who else they are for.
    private final List<Student> mayBeGroups = new ArrayList<>();
    private final List<Submission> everyone = new ArrayList<>();
    private final Map<CsvTable.Row, String> owners = new HashMap<>();
    private final Map<Student, String> unmatched = new LinkedHashMap<>();

    Enrolment(Gradebook book, Batch batch) {
        this.book = book;
        this.export = book.export;
        Map<Submission, Matching.Claim> claims = new LinkedHashMap<>();
        Set<String> takenIds = new HashSet<>();
        for (Submission submission : batch.submissions()) {
            claims.put(submission, book.matching.claimOf(submission.student(), batch.origin()));
            takenIds.add(NameNormalizer.caseless(submission.student().id()));
            if (batch.origin() instanceof Lms) {
                handedIn.add(submission.student().id());
            }
        }
        Map<CsvTable.Row, Long> claimed = claims.values().stream()
                .flatMap(claim -> claim.rows().stream())
                .collect(groupingBy(row -> row, counting()));
        claims.forEach((submission, claim) -> everyone.add(match(submission, claim, claimed)));
        book.rows.stream().filter(not(claimed::containsKey)).forEach(row -> everyone.add(missing(row, takenIds)));
    }

    /** Returns the class with the export's names, and with everyone who sent nothing. */
    public List<Submission> everyone() {
        return everyone;
    }

    public List<String> remarks() {
        return remarks;
    }

    public String columnName() {
        return book.column.name();
    }

    /** Returns a student's section or group; empty if the export has none. */
    public String sectionOf(String id) {
        return sections.getOrDefault(id, "");
    }

    /** Writes the upload, and returns what to say of it. Unsettled rows are left out, since a blank can erase a grade. */
    List<String> writeUpload(OutputFolder out, List<Summary> students, boolean zeroMissing, Set<String> teams)
            throws IOException {
        Map<String, Summary> byId =
                students.stream().collect(toMap(result -> result.student().id(), result -> result));
        List<List<String>> filled = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        List<String> capped = new ArrayList<>();
        unmatched.forEach((student, why) -> leftOut.add(Uploads.LEFT_OUT + student.label() + ": " + why));
        for (CsvTable.Row row : book.rows) {
            Summary student = byId.get(owners.get(row));
            String who = export.name(row) + " (" + export.idOf(row) + ")";
            String why = student == null ? "no single submission fits" : whyLeftOut(student, row, zeroMissing, teams);
            if (student == null || !why.isEmpty()) {
                leftOut.add(Uploads.LEFT_OUT + who + ": " + why);
            } else {
                filled.add(book.column.line(row, student));
                if (book.column.isCapped(student)) {
                    capped.add("  capped:    " + who + " has "
                            + Points.outOf(requireNonNull(student.score()), student.max())
                            + ", but this import takes no more than the maximum");
                }
            }
        }
        String summary = "Upload:      " + book.column.write(out, filled) + " (" + filled.size() + " of "
                + (filled.size() + leftOut.size()) + " rows, in the column \"" + columnName() + "\")";
        return Stream.of(List.of(summary), leftOut, capped, warnings(students, teams))
                .flatMap(List::stream)
                .toList();
    }

    private List<String> warnings(List<Summary> students, Set<String> teams) {
        List<String> lines = new ArrayList<>();
        book.column.warning().ifPresent(warning -> lines.add("  warning:   " + warning));
        for (Student group : unnamedGroups(teams)) {
            lines.add("  warning:   " + group.label()
                    + " looks like group work, so nobody gets a zero. Name its members in the settings, as [match] \""
                    + group.id() + "\" = [\"ID\", \"ID\"].");
        }
        long present = students.stream()
                .filter(student -> student.status() != Status.MISSING)
                .count();
        if (present > 1 && unmatched.size() >= present) {
            lines.add(
                    "No submission fits a row of the export. Is it the export for this assignment, as the LMS wrote it?");
        }
        return lines;
    }

    private List<Student> unnamedGroups(Set<String> teams) {
        return mayBeGroups.stream().filter(group -> !teams.contains(group.id())).toList();
    }

    private Submission match(Submission submission, Matching.Claim claim, Map<CsvTable.Row, Long> claimed) {
        Student student = submission.student();
        if (claim.rows().isEmpty() || (claim.rows().size() > 1 && !claim.group())) {
            unmatched.put(student, claim.rows().isEmpty() ? "not in the export" : "fits several rows");
            return submission;
        }
        if (claim.rows().stream().anyMatch(row -> claimed.getOrDefault(row, 0L) > 1)) {
            unmatched.put(student, "another submission fits the same row");
            return submission;
        }
        claim.rows().forEach(row -> owners.put(row, student.id()));
        CsvTable.Row row = claim.rows().get(0);
        sections.put(student.id(), export.section(row));
        if (!claim.group() && !book.matching.bearsNameOf(student, row)) {
            mayBeGroups.add(student);
        }
        Student named =
                claim.group() || export.name(row).isEmpty() ? student : new Student(student.id(), export.name(row));
        if (export.isDraft(row)) {
            remarks.add("The work of " + named.label() + " is only a draft in the LMS. It was graded as it is.");
        }
        SubmissionInfo info =
                submission.info().time() != null ? submission.info() : export.withTimes(submission.info(), row);
        return submission.with(named, withDueDate(info, claim.rows()));
    }

    // A group has the latest of its members' dates. If one cannot be read, lateness is unknown.
    private SubmissionInfo withDueDate(SubmissionInfo info, List<CsvTable.Row> members) {
        List<Optional<LocalDateTime>> dates = members.stream()
                .flatMap(row -> export.ownDueDate(row, book.due).stream())
                .map(LocalDates::read)
                .toList();
        if (dates.contains(Optional.empty())) {
            return info.at(null);
        }
        Optional<LocalDateTime> latest =
                dates.stream().flatMap(Optional::stream).max(Comparator.naturalOrder());
        LocalDateTime due = latest.map(minute -> minute.withSecond(59)).orElse(null);
        return new SubmissionInfo(info.timing(), info.time(), due, info.feedbackPath());
    }

    private Submission missing(CsvTable.Row row, Set<String> takenIds) {
        String name = export.name(row).isEmpty() ? export.idOf(row) : export.name(row);
        Submission missing = Submission.missing(export.idOf(row), name);
        String id = missing.student().id();
        while (!takenIds.add(NameNormalizer.caseless(id))) {
            id += "+";
        }
        owners.put(row, id);
        sections.put(id, export.section(row));
        return missing.with(new Student(id, name), withDueDate(missing.info(), List.of(row)));
    }

    private String whyLeftOut(Summary student, CsvTable.Row row, boolean zeroMissing, Set<String> teams) {
        if (book.column.isExcused(row)) {
            return "excused";
        }
        if (student.status() == Status.MISSING && zeroMissing) {
            return doubtAboutZero(student, row, teams)
                    .map(doubt -> "missing, but " + doubt + "; to upload a zero, set their total to 0")
                    .orElse("");
        }
        return student.status() == Status.GRADED ? "" : student.status().toString();
    }

    private Optional<String> doubtAboutZero(Summary student, CsvTable.Row row, Set<String> teams) {
        if (!student.decisions().isEmpty() || export.ownDueDate(row, book.due).isPresent()) {
            return Optional.of("has an extension or adjustment");
        }
        if (handedIn.contains(student.student().id())) {
            return Optional.of("the download shows a hand-in with no code in it");
        }
        if (export.showsHandIn(row)) {
            return Optional.of("the export shows a hand-in, so the download may be old or partial");
        }
        if (!export.group(row).isEmpty() || !unnamedGroups(teams).isEmpty()) {
            return Optional.of("may be in a group");
        }
        if (book.column.hasPoints(row)) {
            return Optional.of("the export already has " + book.column.cell(row));
        }
        return unmatched.isEmpty() ? Optional.empty() : Optional.of("an unmatched submission may be theirs");
    }
}
