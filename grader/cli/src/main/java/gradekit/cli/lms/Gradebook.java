package gradekit.cli.lms;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.course.CsvTable;
import gradekit.cli.course.Settings;
import gradekit.cli.intake.Batch;
import gradekit.cli.intake.Submission;
import gradekit.cli.score.Student;
import gradekit.harness.input.BadInput;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An instructor's export or roster, with the column to fill. */
public final class Gradebook {
    private static final String LANGUAGES =
            "If it is in another language, switch the LMS to English (Moodle: or German), and download it again.";

    final ExportFormat export;
    final List<CsvTable.Row> rows;
    final GradeColumn column;
    final Matching matching;
    /** The due date of the settings, to the minute, as an export would show it. */
    final @Nullable LocalDateTime due;

    private Gradebook(CsvTable table, Settings settings) {
        Optional<Lms> lms = exporterOf(table);
        export = lms.isPresent() ? lms.get().export(table) : new Roster(table);
        rows = table.rows().stream().filter(row -> !export.idOf(row).isEmpty()).toList();
        column = new GradeColumn(export, settings);
        matching = new Matching(export, lms.orElse(null), rows, settings.match());
        due = settings.late() == null
                ? null
                : settings.late().due().toLocalDateTime().withSecond(0);
    }

    /** Reads the gradebook that the settings name, if they name one. */
    public static Optional<Gradebook> read(Settings settings) {
        String file = settings.gradebook();
        if (file == null) {
            return Optional.empty();
        }
        String systems = Lms.all().stream().map(Lms::name).collect(joining(" or "));
        CsvTable table = CsvTable.read(Path.of(file), "gradebook", settings.codePage(), Gradebook::isExport)
                .orElseThrow(() -> new BadInput(file + " is not an export from " + systems
                        + ", nor a roster. A roster needs a column called id, username or email. " + LANGUAGES));
        return Optional.of(new Gradebook(table, settings));
    }

    public Set<String> ids() {
        return rows.stream().map(export::idOf).collect(toSet());
    }

    /** Matches the class with the export's rows. */
    public Enrolment enrol(Batch batch) {
        if (export instanceof Roster && batch.origin() instanceof Moodle && isWorksheetOf(batch)) {
            throw new BadInput(export.table.file() + " is a worksheet whose headers are not known. " + LANGUAGES);
        }
        return new Enrolment(this, batch);
    }

    // Moodle's worksheet starts each row with a translated word and the number that the download has too.
    private boolean isWorksheetOf(Batch batch) {
        Set<String> numbers = rows.stream()
                .map(row -> row.at(0))
                .filter(cell -> cell.matches("\\p{L}\\D{5,}\\d+"))
                .map(cell -> cell.replaceAll("\\D", ""))
                .collect(toSet());
        return batch.submissions().stream()
                .map(Submission::student)
                .map(Student::id)
                .anyMatch(numbers::contains);
    }

    private static Optional<Lms> exporterOf(CsvTable table) {
        return Lms.all().stream().filter(lms -> lms.export(table).fits()).findFirst();
    }

    private static boolean isExport(CsvTable table) {
        return exporterOf(table).isPresent() || new Roster(table).fits();
    }
}
