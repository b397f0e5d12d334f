package gradekit.cli.lms;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Origin;
import gradekit.cli.score.Student;
import gradekit.harness.input.BadInput;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An instructor's export or roster, with the column to fill. */
public final class Gradebook {
    private static final String LANGUAGES =
            "If it is in another language, switch the LMS to English (Moodle: or German), and download it again.";

    private final ExportFormat export;
    private final Settings settings;
    private final List<CsvTable.Row> rows;
    private final GradeColumn column;
    private final Matching matching;

    private Gradebook(CsvTable table, Settings settings) {
        Lms lms = Lms.all().stream()
                .filter(it -> it.export(table).fits())
                .findFirst()
                .orElse(null);
        this.export = lms == null ? new Roster(table) : lms.export(table);
        this.settings = settings;
        this.rows = table.rows().stream()
                .filter(row -> export.ids(row).stream().limit(1).anyMatch(id -> !id.isEmpty()))
                .toList();
        this.column = new GradeColumn(export, settings);
        this.matching = new Matching(export, lms, rows);
    }

    /** Reads the gradebook that the settings name, if they name one. */
    public static Optional<Gradebook> read(Settings settings) {
        return Optional.ofNullable(settings.gradebook())
                .map(file -> CsvTable.read(Path.of(file), "gradebook", settings.codePage(), Gradebook::isExport)
                        .map(table -> new Gradebook(table, settings))
                        .orElseThrow(() -> new BadInput(file + " is not an export from "
                                + Lms.all().stream()
                                        .map(lms -> lms.getClass().getSimpleName())
                                        .collect(joining(" or "))
                                + ", nor a roster. A roster needs a column called id, username or email. "
                                + LANGUAGES)));
    }

    public Set<String> ids() {
        return rows.stream().map(row -> export.ids(row).get(0)).collect(toSet());
    }

    /** Matches the class with the export's rows. */
    public Enrolment enrol(Batch batch) {
        // Moodle's worksheet starts each row with a translated word and the number that the download has too.
        Set<String> numbered = rows.stream()
                .map(row -> row.at(0))
                .filter(it -> it.matches("\\p{L}\\D{5,}\\d+"))
                .map(it -> it.replaceAll("\\D", ""))
                .collect(toSet());
        if (export instanceof Roster
                && batch.origin() instanceof Moodle
                && batch.submissions().stream()
                        .anyMatch(it -> numbered.contains(it.student().id()))) {
            throw new BadInput(export.table.file() + " is a worksheet whose headers are not known. " + LANGUAGES);
        }
        LocalDateTime due = settings.late() == null
                ? null
                : settings.late().due().toLocalDateTime().withSecond(0);
        return new Enrolment(export, column, rows, due, batch, it -> claim(it.student(), batch.origin()));
    }

    private static boolean isExport(CsvTable table) {
        return Lms.all().stream().anyMatch(lms -> lms.export(table).fits()) || new Roster(table).fits();
    }

    private Enrolment.Claim claim(Student student, Origin origin) {
        List<CsvTable.Row> group = matching.group(student);
        Settings.Match stated = settings.match().get(student.id());
        if (stated == null) {
            Student asHandedIn = new Student(student.idAsHandedIn(), student.name());
            return new Enrolment.Claim(
                    group.isEmpty() ? matching.candidates(asHandedIn, origin) : group, !group.isEmpty());
        }
        for (String id : stated.ids()) {
            if (matching.withId(id).size() != 1) {
                throw new BadInput("[match] names \"" + id + "\", but " + export.table.file()
                        + " has no such id, or has it twice. Correct that line, or remove it.");
            }
        }
        return new Enrolment.Claim(
                stated.ids().stream()
                        .flatMap(id -> matching.withId(id).stream())
                        .distinct()
                        .toList(),
                stated.wholeGroup() || !group.isEmpty());
    }
}
