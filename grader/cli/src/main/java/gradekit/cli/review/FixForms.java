package gradekit.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import gradekit.cli.course.OutputPaths;
import gradekit.cli.course.SavedRow;
import gradekit.cli.grading.Replacement;
import gradekit.cli.report.Sanitizer;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Fingerprint;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Points;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.input.TomlFile;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Rubric;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a change of the student's code into files in {@code replacements/}, and takes the decisions along. What was said
 * about the code still holds; a score for what it does holds only if the checks find the same as before.
 */
final class FixForms extends StudentForm {
    private static final int LARGEST_FILE = 1 << 20;

    FixForms(StudentState student, Form form) {
        super(student, form);
    }

    StaffChange fix() throws IOException {
        Source file = student.sources().stream()
                .filter(source -> source.path().equals(form.get("file")))
                .findFirst()
                .orElseThrow(() -> new BadInput("This student has no such file any more."));
        String text = form.get("text").replace("\r\n", "\n");
        byte[] bytes = text.getBytes(UTF_8);
        TomlFile.require(
                !text.isBlank() && bytes.length < LARGEST_FILE, "The file must have some text, and less than 1 MB.");
        TomlFile.require(!text.strip().equals(Sanitizer.text(file.text()).strip()), "The code is as it was.");
        requireSameStart(file);

        Optional<Replacement> replacement = staff.replacementFor(student.id());
        Path folder = replacement
                .map(Replacement::place)
                .orElse(run.out().resolve(OutputPaths.REPLACEMENTS).resolve(student.id()));
        SubmittedFiles before = student.graded().files();
        String path = Replacement.pathFor(file, before);
        Path target = replacement.flatMap(known -> known.fileFor(file)).orElse(folder.resolve(path));
        SubmittedFiles after = new Replacement(folder, SubmittedFiles.of(path, bytes)).appliedTo(before);
        return carryOver("the fix", after).replaceFile(target, bytes);
    }

    /** Says that a replacement still counts, although the student has handed in again. */
    StaffChange keep() throws IOException {
        return change("the confirmation").add(newRow(shiftCells(run, Decision.TOTAL, BigDecimal.ZERO)));
    }

    /** Deletes the sources that were graded in place of the student's, and nothing else in their folder. */
    StaffChange remove() throws IOException {
        Replacement replacement = staff.replacementFor(student.id())
                .orElseThrow(() -> new BadInput("Those files have been removed already."));
        Path folder = replacement.place();
        StaffChange change = carryOver("the removal of the fix", student.work().own());
        for (Source source : replacement.files().sources()) {
            Path file = folder.resolve(source.path());
            boolean inside = !Files.isSymbolicLink(folder)
                    && Files.isRegularFile(file)
                    && file.toRealPath().equals(folder.toRealPath().resolve(source.path()));
            TomlFile.require(
                    inside,
                    file + " is behind a link or in an archive, so it was left alone. Remove it from " + folder
                            + " yourself.");
            change.replaceFile(file, null);
        }
        return change;
    }

    private void requireSameStart(Source file) {
        String now = Fingerprint.of(file.text());
        if (!List.of("", now).contains(form.get("start")) && !form.get("agreed").equals(now)) {
            throw new Conflict(new Conflict.Choice(
                    List.of(file.path() + " was changed while you edited it. The listing shows it as it is now."),
                    "the code in your editor",
                    "Replace that file with mine",
                    now));
        }
    }

    private StaffChange carryOver(String what, SubmittedFiles after) {
        StaffChange change = change(what);
        for (SavedRow row : student.rows()) {
            List<Decision> tied = row.decisions().stream()
                    .filter(decision -> !decision.isAboutTheStudent())
                    .toList();
            Optional<Map<String, String>> place = placeOf(row.first().line(), after);
            if (!tied.isEmpty()
                    && place.isPresent()
                    && tied.stream().allMatch(decision -> stillHolds(decision, after))) {
                Map<String, String> cells = new HashMap<>(place.get());
                cells.put("submission", student.work().fingerprintOf(after));
                change.rewrite(row, cells);
            }
        }
        return change;
    }

    private boolean stillHolds(Decision row, SubmittedFiles after) {
        if (student.isStale(row)) {
            return false;
        }
        if (!row.isAboutPoints() || row.line() != null || run.isManual(row.topic())) {
            return true;
        }
        return !row.topic().equals(Decision.TOTAL)
                && results(row, after).equals(results(row, student.graded().files()));
    }

    // These are the points of the row's whole exercise. The outcomes are stored, so no code runs twice.
    private List<String> results(Decision row, SubmittedFiles files) {
        Grade grade = run.grader().grade(run.workers().first(), student.grade().student(), files);
        return grade.criteriaOf(Rubric.exerciseOf(row.topic())).stream()
                .flatMap(score -> Stream.of(score.earned(), score.undecided(), score.wonByEdits()))
                .map(Points::text)
                .toList();
    }

    // A comment whose new place is in doubt stays with the earlier version, and so the grader is asked.
    private Optional<Map<String, String>> placeOf(@Nullable SourceLine at, SubmittedFiles after) {
        if (at == null) {
            return Optional.of(Map.of());
        }
        return CodeLines.follow(at, student.sources(), after.sources())
                .filter(CodeLines.Match::sure)
                .map(match -> CodeLines.cellsAt(match.line(), after.sources()));
    }
}
