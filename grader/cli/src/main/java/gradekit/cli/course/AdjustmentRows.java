package gradekit.cli.course;

import gradekit.cli.score.Decision;
import gradekit.cli.score.DecisionBasis;
import gradekit.cli.score.LateRule;
import gradekit.cli.score.Points;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Rubric;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Turns the rows of staff's tables into decisions, and refuses the lot if one is unclear. */
public record AdjustmentRows(
        Rubric whole,
        Rubric inUse,
        StudentIds students,
        @Nullable LateRule late) {
    private static final Pattern SCORE = Pattern.compile("(?i)'?(?:(\\+|plus)|(-|\u2212|\u2013|minus))? ?(.+)");

    // A copy of review.csv holds its questions as sentences. This is the only place that reads one.
    private static final Pattern ABOUT_A_DECISION = Pattern.compile(".* gave (.+)\\.");

    /** Returns the rows that decide something. The tables lie in this output folder. */
    public List<SavedRow> read(Path out, List<CsvTable> tables) {
        List<SavedRow> all = new ArrayList<>();
        Map<List<Object>, Decision> shifts = new HashMap<>();
        for (CsvTable table : tables) {
            requireNoLostRows(table);
            String file = out.relativize(table.file()).toString();
            List<String> columnNames = AdjustmentFiles.columnNames(table);
            for (CsvTable.Row row : table.rows()) {
                DecisionRow cells = DecisionRow.of(file, columnNames, row);
                List<Decision> decisions = decisionsIn(cells, row);
                for (Decision decision : decisions) {
                    Decision twin =
                            shifts.put(List.of(decision.identity(), decision.basis(), cells.get("question")), decision);
                    if (twin != null && decision.ruling() instanceof Decision.ShiftPoints) {
                        throw row.problem("it is the same as " + twin.place()
                                + ". Remove one; or, if both should count, give them different reasons");
                    }
                }
                if (!decisions.isEmpty()) {
                    all.add(new SavedRow(cells, decisions, inUse));
                }
            }
        }
        return all;
    }

    private void requireNoLostRows(CsvTable table) {
        int student = table.column("student");
        for (CsvTable.Row row : AdjustmentFiles.deciding(table, table.above())) {
            if (students.isKnown(row.at(student))) {
                throw row.problem(
                        "it stands above the header, as after sorting the whole sheet. Move the header to the top");
            }
        }
        // A stray quotation mark runs on to the next one, and turns the rows in between into the text of one cell.
        for (CsvTable.Row row : table.rows()) {
            if (row.cells().stream()
                    .filter(cell -> cell.contains("\n") || cell.contains("\r"))
                    .flatMap(cell -> cell.lines().skip(1))
                    .map(line -> StringUtils.splitPreserveAllTokens(line, table.separator()))
                    .anyMatch(cells -> cells.length > student + 1 && students.isKnown(cells[student].strip()))) {
                throw row.unclosedQuote();
            }
        }
    }

    private List<Decision> decisionsIn(DecisionRow cells, CsvTable.Row row) {
        Map<String, Decision.Ruling> rulings = rulingsIn(cells, row);
        if (rulings.isEmpty()) {
            return List.of();
        }
        Matcher question = ABOUT_A_DECISION.matcher(cells.get("question"));
        String answers = question.matches() ? question.group(1) : null;
        String student = students.find(cells.get("student"), row::problem);
        String max = CsvTable.number(cells.get("max")).map(Points::text).orElse("");
        DecisionBasis basis = new DecisionBasis(cells.get("submission").toLowerCase(Locale.ROOT), max);
        String reason = cells.get("reason");
        String grader = cells.get("grader");
        SourceLine line = line(cells, row);
        List<Decision> decisions = new ArrayList<>();
        rulings.forEach((topic, ruling) ->
                decisions.add(new Decision(row.place(), student, topic, ruling, basis, reason, grader, line, answers)));
        return decisions;
    }

    /** Returns what a row decides, by topic. */
    private Map<String, Decision.Ruling> rulingsIn(DecisionRow cells, CsvTable.Row row) {
        if (CsvTable.number(cells.get("format")).orElse(BigDecimal.ZERO).intValue() > AdjustmentFiles.FORMAT) {
            throw row.problem("it has format " + cells.get("format") + ", and this kit reads up to "
                    + AdjustmentFiles.FORMAT + ". Update the kit");
        }
        Map<String, Decision.Ruling> rulings = new LinkedHashMap<>();
        if (cells.has("due")) {
            ZonedDateTime due = time(cells.get("due"), row);
            if (late != null && due.isBefore(late.due())) {
                throw row.problem("the extension to " + cells.get("due") + " ends before the work is due, on "
                        + late.due().toLocalDate() + ". Correct the date, or remove it");
            }
            rulings.put(Decision.EXTENSION, new Decision.Time(due));
        }
        if (cells.has("handed-in")) {
            rulings.put(Decision.HANDED_IN, new Decision.Time(time(cells.get("handed-in"), row)));
        }
        if (cells.has("partner")) {
            rulings.put(Decision.PARTNER, new Decision.Partner(students.find(cells.get("partner"), row::problem)));
        }
        if (cells.has("score")) {
            Decision.Ruling score = score(cells.get("score"), row);
            rulings.put(criterionFor(score, cells, row), score);
        } else if (cells.has("reason") && (rulings.isEmpty() || cells.has("line"))) {
            rulings.put(Decision.COMMENT, new Decision.Comment());
        } else if (cells.has("file") || cells.has("line")) {
            throw row.problem("it names a place in the code, but says nothing. Write the comment under reason");
        }
        return rulings;
    }

    private ZonedDateTime time(String cell, CsvTable.Row row) {
        if (late == null) {
            return Dates.parse(cell, ZoneOffset.UTC, row::problem);
        }
        return Dates.parse(cell, late.due().getZone(), row::problem)
                .withZoneSameInstant(late.due().getZone());
    }

    private static Decision.Ruling score(String cell, CsvTable.Row row) {
        Matcher score = SCORE.matcher(cell);
        BigDecimal points = CsvTable.number(score.matches() ? score.group(3) : "")
                .filter(number -> number.stripTrailingZeros().scale() <= 2)
                .orElseThrow(() ->
                        row.problem("\"" + cell + "\" is not a score. Write 7.5 to set it, or +2 or -2 to shift it"));
        if (score.group(2) != null) {
            return new Decision.ShiftPoints(points.negate());
        }
        return score.group(1) == null ? new Decision.SetPoints(points) : new Decision.ShiftPoints(points);
    }

    private String criterionFor(Decision.Ruling score, DecisionRow cells, CsvTable.Row row) {
        boolean isTotal = cells.get("criterion").equalsIgnoreCase(Decision.TOTAL)
                || (score instanceof Decision.ShiftPoints && !cells.has("criterion"));
        String id = isTotal ? Decision.TOTAL : criterion(cells.get("criterion"), row);
        // A row is in range if it was when it was written. If the maximum has changed since, it goes back to review.
        BigDecimal max =
                CsvTable.number(cells.get("max")).or(() -> inUse.pointsOf(id)).orElseGet(inUse::max);
        BigDecimal points = score instanceof Decision.SetPoints set
                ? set.points()
                : ((Decision.ShiftPoints) score).points().abs();
        if (points.compareTo(max) > 0 && (!isTotal || points.compareTo(max.add(inUse.bonus())) > 0)) {
            throw row.problem(
                    "the score " + cells.get("score") + " is out of range: " + id + " is worth " + Points.text(max));
        }
        return id;
    }

    private String criterion(String cell, CsvTable.Row row) {
        String id = whole.criteria().stream()
                .map(Rubric.Criterion::id)
                .filter(cell::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> row.problem("\"" + cell + "\" is neither a criterion of the rubric nor \"total\"."
                        + " Correct it; an extension's date goes under \"due\""));
        if (inUse.pointsOf(id).isEmpty()) {
            throw row.problem(id + " is in an exercise that this run does not grade."
                    + " Remove the row, or grade that exercise too");
        }
        return id;
    }

    private static @Nullable SourceLine line(DecisionRow cells, CsvTable.Row row) {
        if (!cells.has("file") && !cells.has("line")) {
            return null;
        }
        return CsvTable.number(cells.get("line"))
                .filter(number -> cells.has("file")
                        && number.signum() > 0
                        && number.stripTrailingZeros().scale() <= 0)
                .map(number -> new SourceLine(cells.get("file").replace('\\', '/'), number.intValue()))
                .orElseThrow(() ->
                        row.problem("a comment in the code needs a file, and a line from 1 up. Give both, or neither"));
    }
}
