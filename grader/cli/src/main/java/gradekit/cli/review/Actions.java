package gradekit.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import gradekit.cli.course.Layout;
import gradekit.cli.course.Spelling;
import gradekit.cli.course.Table;
import gradekit.cli.grading.Replacement;
import gradekit.cli.report.Sheets;
import gradekit.cli.score.Basis;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Decisions;
import gradekit.cli.score.Points;
import gradekit.cli.score.Question;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import gradekit.harness.outcome.SourceLine;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Turns a form into the rows or files that say the same. */
record Actions(Marking marking, String grader, Path out, Form form) {
    /** Somebody else's change stands in the way. The grader may insist. */
    static final class Conflict extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Conflict(String message) {
            super(message);
        }
    }

    Edit edit(String action) throws IOException {
        // Comments stand side by side, so only other code is in their way.
        String now = action.equals("comment") ? marking.submission() : marking.version();
        if (form.fields().containsKey("version") && !form.get("version").startsWith(now) && !insists()) {
            throw new Conflict(
                    "Not saved: this student was changed in another tab, or by someone else. The page now shows that.");
        }
        return switch (action) {
            case "points" -> points();
            case "comment" -> comment();
            case "time" -> time();
            case "remove" -> rows("the removal", List.of(chosen()), List.of());
            case "confirm" -> confirm(chosen());
            case "fix" -> fix();
            case "restore" -> restore();
            default -> throw new BadInput("There is no such action.");
        };
    }

    private Edit points() throws IOException {
        List<Decision> removed = new ArrayList<>();
        List<DecisionRow> added = new ArrayList<>();
        for (String field : form.fields().keySet().stream()
                .filter(it -> it.startsWith("points:"))
                .toList()) {
            String id = field.substring("points:".length());
            boolean accepted = !form.get("accept").isEmpty();
            // A field that was left alone says nothing, even if somebody else has changed those points since.
            if (!accepted && form.get(field).strip().equals(form.get("was:" + id))) {
                continue;
            }
            BigDecimal points = form.get("full").isEmpty() ? number(form.get(field)) : marking.maxOf(id);
            boolean changed = points.compareTo(marking.pointsOf(id)) != 0;
            if (changed || accepted || marking.isUnmarked(id)) {
                List<Decision> own = current(id);
                // Setting a score would waive the cost of slips or freeze the total, so accepting one shifts it by
                // nothing.
                boolean sets = changed
                        || marking.isUnmarked(id)
                        || (id.equals(Decisions.TOTAL)
                                && !marking.grade().refusal().isEmpty())
                        || !own.stream().noneMatch(Decision::isExclusive);
                // The points that were typed are the result, and the shifts that there are still apply.
                BigDecimal shifts = Points.sum(
                        own, it -> it instanceof Decision.ShiftPoints shift ? shift.points() : BigDecimal.ZERO);
                boolean open = marking.grade().criteria().stream()
                        .anyMatch(it -> it.id().equals(id) && it.undecided().signum() > 0);
                BigDecimal start = open || points.compareTo(marking.maxOf(id)) > 0 ? points : points.subtract(shifts);
                if (start.compareTo(marking.maxOf(id)) > 0 && start.compareTo(points) != 0) {
                    throw new BadInput("A deduction keeps " + id + " below that. Remove the deduction first.");
                }
                removed.addAll(replaced(own.stream()
                        .filter(it -> it.isExclusive()
                                || (it.isAcceptance() && it.entry().grader().equals(grader)))
                        .toList()));
                added.add(row(Map.of(
                        "criterion",
                        id,
                        "score",
                        sets ? Points.text(start.max(BigDecimal.ZERO)) : "plus 0",
                        "max",
                        Points.text(marking.maxOf(id)))));
            }
        }
        return rows("the points", removed, added);
    }

    private Edit comment() throws IOException {
        BigDecimal off = form.get("off").isBlank()
                ? BigDecimal.ZERO
                : number(form.get("off").strip().replaceFirst("^-", ""));
        SourceLine at = new SourceLine(form.get("file"), NumberUtils.toInt(form.get("line")));
        Map<String, String> cells =
                new HashMap<>(CodeLines.of(at, marking.graded().files()).cellsAt(at.number()));
        cells.put("file", at.file());
        for (Decision row : current(form.get("criterion"))) {
            if (at.equals(row.entry().line())
                    && row.entry().reason().equals(Spelling.squeeze(form.get("reason")))
                    && !insists()) {
                throw new Conflict(
                        "Not saved: " + row.entry().place() + " already takes points off here for the same reason.");
            }
        }
        if (off.signum() > 0) {
            cells.putAll(Map.of(
                    "criterion",
                    form.get("criterion"),
                    "score",
                    "-" + Points.text(off),
                    "max",
                    Points.text(marking.maxOf(form.get("criterion")))));
        }
        return rows("the comment", List.of(), List.of(row(cells)));
    }

    private Edit time() throws IOException {
        List<Decision> removed = new ArrayList<>();
        List<DecisionRow> added = new ArrayList<>();
        for (String column : Stream.of("due", "handed-in")
                .filter(it -> !form.get(it).isBlank())
                .toList()) {
            removed.addAll(
                    replaced(current(column.equals("due") ? Decision.Extension.TOPIC : Decision.HandInTime.TOPIC)));
            added.add(row(Map.of(column, form.get(column))));
        }
        return rows("the date", removed, added);
    }

    private Edit confirm(Decision stale) {
        DecisionRow old = marking.rowOf(stale);
        Map<String, String> cells = new HashMap<>(
                Map.of("submission", marking.submission(), "max", Points.text(marking.maxOf(stale.topic()))));
        if (stale instanceof Decision.SetPoints) {
            // As an answer to its own question, it leaves the questions about deductions open.
            cells.put(
                    "question",
                    Sheets.text(Question.aboutOld(stale.topic(), stale, Basis.Age.OTHER_WORK)
                            .text()));
        }
        SourceLine at = stale.entry().line();
        if (at != null) {
            cells.putAll(CodeLines.of(at, marking.graded().files()).findAgain(old, at.number()));
        }
        return Edit.ofRows("the confirmation", marking.student(), List.of(old), List.of(old.with(cells)));
    }

    private Edit fix() throws IOException {
        Source file = marking.sources().stream()
                .filter(it -> it.path().equals(form.get("file")))
                .findFirst()
                .orElseThrow(() -> new BadInput("This student has no such file any more."));
        byte[] text = form.get("text").replace("\r\n", "\n").getBytes(UTF_8);
        TomlFile.require(
                !form.get("text").isBlank() && text.length < 1 << 20,
                "The file must have some text, and less than 1 MB.");
        Optional<Replacement> replacement = marking.staff().replacementFor(marking.id());
        Path folder = replacement
                .map(Replacement::place)
                .orElse(out.resolve(Layout.REPLACEMENTS).resolve(marking.id()));
        String path = Replacement.pathFor(file, marking.graded().files());
        Path target = replacement.flatMap(it -> it.fileFor(file)).orElse(folder.resolve(path));
        SubmittedFiles after = new Replacement(folder, SubmittedFiles.of(path, text))
                .appliedTo(marking.graded().files());
        return Edit.ofFiles("the fix", marking.student(), Map.of(target, Optional.of(text)))
                .withRows(new CarryOver(marking, after).rows());
    }

    private Edit restore() throws IOException {
        Replacement replacement = marking.staff()
                .replacementFor(marking.id())
                .orElseThrow(() -> new BadInput("Those files have been removed already."));
        SubmittedFiles own = marking.work().own();
        return Edit.ofFiles(
                        "the removal",
                        marking.student(),
                        FileUtils.listFiles(replacement.place().toFile(), null, true).stream()
                                .collect(toMap(File::toPath, it -> Optional.empty())))
                .withRows(new CarryOver(marking, own).rows());
    }

    private Edit rows(String what, List<Decision> removed, List<DecisionRow> added) {
        TomlFile.require(!removed.isEmpty() || !added.isEmpty(), "Nothing was changed.");
        return Edit.ofRows(
                what,
                marking.student(),
                removed.stream().map(marking::rowOf).distinct().toList(),
                added);
    }

    private List<Decision> current(String criterion) {
        return marking.decisions().stream()
                .filter(it -> it.topic().equals(criterion) && !marking.isStale(it))
                .toList();
    }

    // A row from a spreadsheet may hold several decisions, which would all go with it.
    private List<Decision> replaced(List<Decision> rows) throws IOException {
        for (Decision row : rows) {
            if (marking.decisions().stream()
                            .filter(it -> it.entry().place().equals(row.entry().place()))
                            .count()
                    > 1) {
                throw new BadInput(row.entry().place()
                        + " decides this together with something else. Change it there, or remove it first.");
            }
            if (!marking.rowOf(row).file().equals(ownFile()) && !insists()) {
                throw new Conflict("Not saved: " + row.entry().place() + " already gives " + row.value() + " for "
                        + row.topic() + ". Saving yours removes that row.");
            }
        }
        return rows;
    }

    private Decision chosen() {
        return marking.decisions().stream()
                .filter(it -> marking.rowOf(it).key().equals(form.get("row")))
                .findFirst()
                .orElseThrow(() -> new BadInput("That row has been changed or removed already."));
    }

    private DecisionRow row(Map<String, String> own) throws IOException {
        Map<String, String> cells = new TreeMap<>(own);
        cells.putAll(Map.of(
                "student",
                marking.id(),
                "reason",
                form.get("reason"),
                "grader",
                grader,
                "submission",
                marking.submission()));
        cells.replaceAll((column, text) -> column.equals("score") ? text : Sheets.text(text.strip()));
        cells.values().removeIf(String::isEmpty);
        return new DecisionRow(ownFile(), cells);
    }

    private Path ownFile() throws IOException {
        Path folder = Layout.entriesFor(out, Layout.ADJUSTMENTS).stream()
                .filter(Files::isDirectory)
                .findFirst()
                .orElse(out.resolve(Layout.ADJUSTMENTS));
        String name = StringUtils.left(Spelling.forFileName(grader), 60) + ".csv";
        return Layout.entries(folder).stream()
                .filter(it -> name.equalsIgnoreCase(String.valueOf(it.getFileName())))
                .findFirst()
                .orElse(folder.resolve(name));
    }

    private boolean insists() {
        return !form.get("force").isEmpty();
    }

    private static BigDecimal number(String text) {
        return Table.number(text)
                .orElseThrow(() -> new BadInput("\"" + text + "\" is not a number of points. Write one such as 7.5."));
    }
}
