package gradekit.cli.course;

import gradekit.cli.score.AppliedDecisions;
import gradekit.cli.score.Decision;
import gradekit.cli.score.DecisionBasis;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Points;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Turns the rows of staff's tables into decisions, and refuses the lot if one is unclear. */
public record AdjustmentRows(
        Rubric whole,
        Rubric inUse,
        StudentIds students,
        @Nullable LateRule late) {
    private static final Pattern SCORE = Pattern.compile("(?i)'?(\\+|plus|-|\u2212|\u2013|minus)? ?(.+)");

    // A copy of review.csv holds its questions as sentences. This is the only place that reads one.
    private static final Pattern ABOUT_A_DECISION = Pattern.compile(".* gave (.+)\\.");

    public List<Decision> read(List<CsvTable> tables) {
        List<Decision> all = new ArrayList<>();
        Map<List<Object>, Decision> shifts = new HashMap<>();
        for (CsvTable table : tables) {
            Map<String, Integer> columns = AdjustmentFiles.columnsOf(table);
            for (CsvTable.Row row :
                    AdjustmentFiles.deciding(table, table.above()).toList()) {
                if (students.isKnown(row.at(table.column("student")))) {
                    throw row.problem(
                            "it stands above the header, as after sorting the whole sheet. Move the header to the top");
                }
            }
            for (CsvTable.Row row : table.rows()) {
                for (Decision it : new Cells(this, table, columns, row).decisions()) {
                    List<Object> same =
                            List.of(it.identity(), it.entry().basis(), row.at(columns.getOrDefault("question", -1)));
                    Decision twin = it instanceof Decision.ShiftPoints ? shifts.put(same, it) : null;
                    if (twin != null) {
                        throw row.problem("it is the same as " + twin.entry().place()
                                + ". Remove one; or, if both should count, give them different reasons");
                    }
                    all.add(it);
                }
            }
        }
        return all;
    }

    /** One row, which may hold several decisions. */
    private record Cells(AdjustmentRows rules, CsvTable table, Map<String, Integer> columns, CsvTable.Row row) {
        List<Decision> decisions() {
            requireReadable();
            List<Decision> found = new ArrayList<>();
            if (has("due")) {
                found.add(new Decision.Extension(entry(), extension()));
            }
            if (has("handed-in")) {
                found.add(new Decision.HandInTime(entry(), time("handed-in")));
            }
            if (has("partner")) {
                found.add(new Decision.Partner(entry(), rules.students.find(cell("partner"), row::problem)));
            }
            if (has("score")) {
                found.add(score());
            } else if (has("reason") && (found.isEmpty() || has("line"))) {
                found.add(new Decision.Comment(entry()));
            } else if (has("file") || has("line")) {
                throw row.problem("it names a place in the code, but says nothing. Write the comment under reason");
            }
            return found;
        }

        private void requireReadable() {
            if (CsvTable.number(cell("format"))
                    .filter(format -> format.intValue() > AdjustmentFiles.FORMAT)
                    .isPresent()) {
                throw row.problem("it has format " + cell("format") + ", and this kit reads up to "
                        + AdjustmentFiles.FORMAT + ". Update the kit");
            }
            // A stray quotation mark runs on to the next one, and turns the rows in between into the text of one cell.
            int student = columns.getOrDefault("student", -1);
            if (row.cells().stream()
                    .filter(cell -> StringUtils.containsAny(cell, "\r\n"))
                    .flatMap(cell -> cell.lines().skip(1))
                    .map(line -> line.split(Pattern.quote(String.valueOf(table.separator())), -1))
                    .anyMatch(cells -> cells.length > student + 1 && rules.students.isKnown(cells[student].strip()))) {
                throw row.unclosedQuote();
            }
        }

        private ZonedDateTime extension() {
            ZonedDateTime due = time("due");
            if (rules.late != null && due.isBefore(rules.late.due())) {
                throw row.problem("the extension to " + cell("due") + " ends before the work is due, on "
                        + rules.late.due().toLocalDate() + ". Correct the date, or remove it");
            }
            return due;
        }

        private ZonedDateTime time(String column) {
            return rules.late == null
                    ? Dates.parse(cell(column), ZoneOffset.UTC, row::problem)
                    : Dates.parse(cell(column), rules.late.due().getZone(), row::problem)
                            .withZoneSameInstant(rules.late.due().getZone());
        }

        private Decision score() {
            Matcher score = SCORE.matcher(cell("score"));
            BigDecimal points = (score.matches() ? CsvTable.number(score.group(2)) : Optional.<BigDecimal>empty())
                    .filter(it -> it.stripTrailingZeros().scale() <= 2)
                    .orElseThrow(() -> row.problem(
                            "\"" + cell("score") + "\" is not a score. Write 7.5 to set it, or +2 or -2 to shift it"));
            boolean shift = score.group(1) != null;
            String criterion = shift && !has("criterion") ? AppliedDecisions.TOTAL : criterion();
            // A row is in range if it was when it was written. If the maximum has changed since, it goes back to
            // review.
            BigDecimal max = CsvTable.number(cell("max"))
                    .or(() -> rules.whole.pointsOf(criterion))
                    .orElse(rules.inUse.max());
            BigDecimal bonus = criterion.equals(AppliedDecisions.TOTAL) ? rules.inUse.bonus() : BigDecimal.ZERO;
            if (points.compareTo(max.add(bonus)) > 0) {
                throw row.problem("the score " + cell("score") + " is out of range: " + criterion + " is worth "
                        + Points.text(max));
            }
            if (!shift) {
                return new Decision.SetPoints(entry(), criterion, points);
            }
            boolean up = score.group(1).matches("(?i)\\+|plus");
            return new Decision.ShiftPoints(entry(), criterion, up ? points : points.negate());
        }

        private String criterion() {
            String id = Stream.concat(
                            Stream.of(AppliedDecisions.TOTAL),
                            rules.whole.criteria().stream().map(Rubric.Criterion::id))
                    .filter(cell("criterion")::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(() -> row.problem(
                            "\"" + cell("criterion") + "\" is neither a criterion of the rubric nor \"total\"."
                                    + " Correct it; an extension's date goes under \"due\""));
            if (!id.equals(AppliedDecisions.TOTAL) && rules.inUse.pointsOf(id).isEmpty()) {
                throw row.problem(
                        id
                                + " is in an exercise that this run does not grade. Remove the row, or grade that exercise too");
            }
            return id;
        }

        private Decision.Entry entry() {
            Matcher question = ABOUT_A_DECISION.matcher(cell("question"));
            return new Decision.Entry(
                    row.place(),
                    rules.students.find(cell("student"), row::problem),
                    new DecisionBasis(
                            cell("submission").toLowerCase(Locale.ROOT),
                            CsvTable.number(cell("max")).map(Points::text).orElse("")),
                    cell("reason"),
                    cell("grader"),
                    line(),
                    question.matches() ? question.group(1) : null);
        }

        private @Nullable SourceLine line() {
            Optional<BigDecimal> number = CsvTable.number(cell("line"))
                    .filter(it -> it.signum() > 0 && it.stripTrailingZeros().scale() <= 0);
            if ((has("file") || has("line")) && (!has("file") || number.isEmpty())) {
                throw row.problem("a comment in the code needs a file, and a line from 1 up. Give both, or neither");
            }
            return number.map(it -> new SourceLine(cell("file").replace('\\', '/'), it.intValue()))
                    .orElse(null);
        }

        private boolean has(String column) {
            return !row.at(columns.getOrDefault(column, -1)).isEmpty();
        }

        private String cell(String column) {
            return FormulaEscaper.unguard(row.at(columns.getOrDefault(column, -1)));
        }
    }
}
