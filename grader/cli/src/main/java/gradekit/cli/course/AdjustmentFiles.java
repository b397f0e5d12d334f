package gradekit.cli.course;

import static java.util.stream.Collectors.groupingBy;

import gradekit.cli.score.Adjustment;
import gradekit.cli.score.Decisions;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Points;
import gradekit.cli.score.Student;
import gradekit.harness.input.BadInput;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads staff's decisions from the filled-in copies of {@code review.csv} in {@code adjustments/}. */
public record AdjustmentFiles(
        Rubric whole,
        Rubric inUse,
        List<Student> students,
        @Nullable LateRule late) {

    public static final int FORMAT = 1;
    private static final Pattern SCORE = Pattern.compile("(?i)'?(\\+|plus|-|\u2212|minus)? ?(.+)");

    /** Reads every decision, and refuses the lot if one is unclear or two conflict. */
    public List<Adjustment> read(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        List<Adjustment> all = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            // Spreadsheets leave lock files beside the open one.
            for (Path file : files.filter(it -> Files.isRegularFile(it)
                            && !String.valueOf(it.getFileName()).matches("[.~].*"))
                    .sorted()
                    .toList()) {
                Table table = Table.read(
                                file,
                                "adjustments file",
                                it -> it.has("student") && it.has("criterion") && it.has("score", "due"))
                        .orElseThrow(() -> new BadInput(file
                                + " lacks the columns student, criterion and score. Start from a copy of review.csv."));
                table.rows().forEach(row -> all.addAll(read(table, row)));
            }
        }
        all.stream()
                .collect(groupingBy(it -> List.of(it.student(), it.criterion(), it.basis())))
                .values()
                .forEach(Adjustment::requireAgreement);
        return all;
    }

    private List<Adjustment> read(Table table, Table.Row row) {
        Function<String, String> cell = name -> row.at(table.column(name));
        if (Table.number(cell.apply("format"))
                .filter(format -> format.intValue() > FORMAT)
                .isPresent()) {
            throw row.problem("it has format " + cell.apply("format") + ", and this kit reads up to " + FORMAT
                    + ". Update the kit");
        }
        List<Adjustment> decisions = new ArrayList<>();
        if (!cell.apply("due").isEmpty()) {
            ZonedDateTime due = extendedTo(cell.apply("due"), row);
            decisions.add(new Adjustment(
                    row.toString(),
                    student(row, cell.apply("student")),
                    Adjustment.EXTENSION,
                    BigDecimal.ZERO,
                    false,
                    due,
                    Adjustment.Basis.UNKNOWN,
                    cell.apply("reason"),
                    cell.apply("grader")));
        }
        if (!cell.apply("score").isEmpty()) {
            decisions.add(points(row, cell));
        }
        return decisions;
    }

    private ZonedDateTime extendedTo(String date, Table.Row row) {
        ZonedDateTime due =
                Dates.parse(date, late == null ? ZoneOffset.UTC : late.due().getZone(), row::problem);
        if (late != null && due.isBefore(late.due())) {
            throw row.problem("the extension to " + date + " ends before the work is due, on "
                    + late.due().toLocalDate() + ". Correct the date, or remove it");
        }
        return due;
    }

    private Adjustment points(Table.Row row, Function<String, String> cell) {
        String criterion = Stream.concat(
                        Stream.of(Decisions.TOTAL), whole.criteria().stream().map(Rubric.Criterion::id))
                .filter(cell.apply("criterion")::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> row.problem(
                        "\"" + cell.apply("criterion") + "\" is neither a criterion of the rubric nor \"total\"."
                                + " Correct it; an extension's date goes under \"due\""));
        Matcher score = SCORE.matcher(cell.apply("score"));
        BigDecimal points = (score.matches() ? Table.number(score.group(2)) : Optional.<BigDecimal>empty())
                .filter(it -> it.stripTrailingZeros().scale() <= 2)
                .orElseThrow(() -> row.problem("\"" + cell.apply("score")
                        + "\" is not a score. Write 7.5 to set it, or +2 or -2 to shift it"));
        // A row is in range if it was when it was written. If the maximum has changed since, it goes back to review.
        Optional<BigDecimal> stated = Table.number(cell.apply("max"));
        BigDecimal max = stated.or(() -> whole.pointsOf(criterion)).orElse(inUse.max());
        if (points.compareTo(max) > 0) {
            throw row.problem("the score " + cell.apply("score") + " is out of range: " + criterion + " is worth "
                    + Points.text(max));
        }
        boolean negative = score.group(1) != null && !score.group(1).matches("(?i)\\+|plus");
        Adjustment.Basis basis = new Adjustment.Basis(
                cell.apply("submission").toLowerCase(Locale.ROOT),
                stated.map(Points::text).orElse(""));
        return new Adjustment(
                row.toString(),
                student(row, cell.apply("student")),
                criterion,
                negative ? points.negate() : points,
                score.group(1) != null,
                null,
                basis,
                cell.apply("reason"),
                cell.apply("grader"));
    }

    private String student(Table.Row row, String written) {
        List<String> ids = students.stream().map(Student::id).toList();
        List<String> fitting = ids.contains(written)
                ? List.of(written)
                : ids.stream()
                        .filter(id -> Spelling.looseId(id).equals(Spelling.looseId(written)))
                        .toList();
        if (fitting.size() != 1) {
            throw row.problem("there is no student \"" + written + "\" in this class. Use an id from grades.csv");
        }
        return fitting.get(0);
    }
}
