package gradekit.cli.lms;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import gradekit.cli.course.Spelling;
import gradekit.cli.course.Table;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Status;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmissionInfo;
import gradekit.cli.score.Summary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A class matched with an export: which row is whose, and who has none. */
public final class Enrolment {
    private final ExportFormat export;
    private final GradeColumn column;
    private final List<Table.Row> rows;
    private final List<Submission> everyone = new ArrayList<>();
    private final Map<Table.Row, String> owners = new HashMap<>();
    private final Map<Student, String> unmatched = new LinkedHashMap<>();

    /** The rows that a submission may belong to. A group's belongs to all of them. */
    record Claim(List<Table.Row> rows, boolean group) {}

    /** The rows to upload, below their header, and a line for each student who is not among them. */
    record Filled(Table original, List<List<String>> lines, List<String> leftOut) {}

    Enrolment(
            ExportFormat export,
            GradeColumn column,
            List<Table.Row> rows,
            List<Submission> submissions,
            Function<Submission, Claim> claims) {
        this.export = export;
        this.column = column;
        this.rows = rows;
        Map<Table.Row, Long> claimed = submissions.stream()
                .flatMap(it -> claims.apply(it).rows().stream())
                .collect(groupingBy(row -> row, counting()));
        submissions.forEach(it -> everyone.add(match(it, claims.apply(it), claimed)));
        Set<String> taken = submissions.stream()
                .map(it -> Spelling.caseless(it.student().id()))
                .collect(toCollection(HashSet::new));
        rows.stream().filter(row -> !claimed.containsKey(row)).forEach(row -> everyone.add(missing(row, taken)));
    }

    /** Returns the class with the export's names, and with everyone who sent nothing. */
    public List<Submission> everyone() {
        return everyone;
    }

    /** Whether none of this many submissions was found in the export. */
    boolean fitsNoneOf(long submissions) {
        return submissions > 1 && unmatched.size() >= submissions;
    }

    /** Fills in the settled scores. Every other row is left out, since a blank cell can erase a grade. */
    Filled fill(List<Summary> students, boolean zeroMissing) {
        Map<String, Summary> byId =
                students.stream().collect(toMap(it -> it.student().id(), it -> it));
        List<List<String>> lines = new ArrayList<>(List.of(column.headerLine()));
        List<String> leftOut = new ArrayList<>();
        unmatched.forEach((student, why) -> leftOut.add(student.label() + ": " + why));
        for (Table.Row row : rows) {
            Summary student = byId.get(owners.get(row));
            String why = student == null ? "no single submission fits" : whyLeftOut(student, row, zeroMissing);
            if (student == null || !why.isEmpty()) {
                leftOut.add(export.name(row) + " (" + export.ids(row).get(0) + "): " + why);
            } else {
                lines.add(column.line(row, student));
            }
        }
        return new Filled(export.table, lines, leftOut);
    }

    private Submission match(Submission submission, Claim claim, Map<Table.Row, Long> claimed) {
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
        Table.Row row = claim.rows.get(0);
        SubmissionInfo info = submission.info();
        return submission.with(
                claim.group || export.name(row).isEmpty() ? student : new Student(student.id(), export.name(row)),
                info.time() != null
                        ? info
                        : new SubmissionInfo(info.timing(), export.handedIn(row), info.feedbackPath()));
    }

    private Submission missing(Table.Row row, Set<String> takenIds) {
        String id = export.ids(row).get(0);
        Submission missing = Submission.missing(id, export.name(row).isEmpty() ? id : export.name(row));
        while (!takenIds.add(Spelling.caseless(missing.student().id()))) {
            missing = missing.with(
                    new Student(missing.student().id() + "+", missing.student().name()), missing.info());
        }
        owners.put(row, missing.student().id());
        return missing;
    }

    private String whyLeftOut(Summary student, Table.Row row, boolean zeroMissing) {
        if (column.isExcused(row)) {
            return "excused";
        }
        if (student.status() == Status.MISSING && zeroMissing) {
            if (!student.decisions().isEmpty()) {
                return "missing, but has an extension or adjustment; to upload a zero, set their total to 0";
            }
            return unmatched.isEmpty() ? "" : "missing, but an unmatched submission may be theirs";
        }
        return student.status() == Status.GRADED ? "" : student.status().toString();
    }
}
