package gradekit.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import gradekit.cli.course.DecisionRow;
import gradekit.cli.course.History;
import gradekit.cli.course.OutputPaths;
import gradekit.cli.grading.ClassRun;
import gradekit.cli.grading.Replacement;
import gradekit.cli.report.Sanitizer;
import gradekit.cli.score.AppliedDecisions;
import gradekit.cli.score.Decision;
import gradekit.cli.score.Fingerprint;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Turns a change of the student's code into files in {@code replacements/}, and takes the decisions along. What was said
 * about the code still holds; a score for what it does holds only if the checks find the same as before.
 */
record FixForms(SubmittedForm sent, StudentState marking) {
    private static final int LARGEST_FILE = 1 << 20;

    FixForms(SubmittedForm sent) {
        this(sent, sent.marking());
    }

    StaffChange fix() throws IOException {
        Form form = sent.form();
        Source file = marking.sources().stream()
                .filter(source -> source.path().equals(form.get("file")))
                .findFirst()
                .orElseThrow(() -> new BadInput("This student has no such file any more."));
        String text = form.get("text").replace("\r\n", "\n");
        byte[] bytes = text.getBytes(UTF_8);
        TomlFile.require(
                !text.isBlank() && bytes.length < LARGEST_FILE, "The file must have some text, and less than 1 MB.");
        TomlFile.require(!text.strip().equals(Sanitizer.text(file.text()).strip()), "The code is as it was.");
        requireSameStart(file);

        Optional<Replacement> replacement = sent.desk().staff().replacementFor(marking.id());
        Path folder = replacement
                .map(Replacement::place)
                .orElse(sent.desk().out().resolve(OutputPaths.REPLACEMENTS).resolve(marking.id()));
        String path = Replacement.pathFor(file, marking.graded().files());
        Path target = replacement.flatMap(known -> known.fileFor(file)).orElse(folder.resolve(path));
        SubmittedFiles after = new Replacement(folder, SubmittedFiles.of(path, bytes))
                .appliedTo(marking.graded().files());
        return carryOver("the fix", after)
                .withFiles(new History.FileChanges(contentsOf(List.of(target)), Map.of(nameOf(target), bytes)));
    }

    /** Says that a replacement still counts, although the student has handed in again. */
    StaffChange keep() throws IOException {
        DecisionRow row = sent.row(
                SubmittedForm.points(sent.desk(), AppliedDecisions.TOTAL, SubmittedForm.shift(BigDecimal.ZERO)));
        return sent.edit("the confirmation", List.of(), List.of(row));
    }

    /** Deletes the sources that were graded in place of the student's, and nothing else in their folder. */
    StaffChange remove() throws IOException {
        Replacement replacement = sent.desk()
                .staff()
                .replacementFor(marking.id())
                .orElseThrow(() -> new BadInput("Those files have been removed already."));
        Path folder = replacement.place();
        List<Path> files = replacement.files().sources().stream()
                .map(file -> folder.resolve(file.path()))
                .toList();
        for (Path file : files) {
            boolean inside = !Files.isSymbolicLink(folder)
                    && Files.isRegularFile(file)
                    && file.toRealPath().equals(folder.toRealPath().resolve(folder.relativize(file)));
            TomlFile.require(
                    inside,
                    file + " is behind a link or in an archive, so it was left alone. Remove it from " + folder
                            + " yourself.");
        }
        return carryOver("the removal of the fix", marking.work().own())
                .withFiles(new History.FileChanges(contentsOf(files), Map.of()));
    }

    private void requireSameStart(Source file) {
        String now = Fingerprint.of(file.text());
        if (!List.of("", now).contains(sent.form().get("start"))
                && !sent.form().get("agreed").equals(now)) {
            throw new Conflict(new Conflict.Choice(
                    List.of(file.path() + " was changed while you edited it. The listing shows it as it is now."),
                    "the code in your editor",
                    "Replace that file with mine",
                    now));
        }
    }

    private StaffChange carryOver(String what, SubmittedFiles after) {
        List<SavedRow> removed = new ArrayList<>();
        List<DecisionRow> added = new ArrayList<>();
        Map<String, String> tie = Map.of("submission", marking.work().fingerprintOf(after));
        for (SavedRow row : marking.rows()) {
            List<Decision> tied = row.decisions().stream()
                    .filter(decision -> !decision.isAboutTheStudent())
                    .toList();
            if (!tied.isEmpty() && tied.stream().allMatch(decision -> stillHolds(decision, after))) {
                placeOf(row, after).ifPresent(place -> {
                    removed.add(row);
                    added.add(row.cells().with(place).with(tie));
                });
            }
        }
        return sent.edit(what, removed, added);
    }

    private boolean stillHolds(Decision row, SubmittedFiles after) {
        if (marking.isStale(row)) {
            return false;
        }
        if (!row.isAboutPoints() || row.entry().line() != null || sent.desk().isManual(row.topic())) {
            return true;
        }
        return !row.topic().equals(AppliedDecisions.TOTAL)
                && results(row, after).equals(results(row, marking.graded().files()));
    }

    // These are the points of the row's whole exercise. The outcomes are stored, so no code runs twice.
    private List<String> results(Decision row, SubmittedFiles files) {
        ClassRun run = sent.desk().run();
        return run.grader().grade(run.workers().first(), marking.grade().student(), files).criteria().stream()
                .filter(score -> Rubric.exerciseOf(score.id()).equals(Rubric.exerciseOf(row.topic())))
                .flatMap(score -> Stream.of(score.earned(), score.undecided(), score.wonByEdits()))
                .map(Points::text)
                .toList();
    }

    // A comment whose new place is in doubt stays with the earlier version, and so the grader is asked.
    private Optional<Map<String, String>> placeOf(SavedRow row, SubmittedFiles after) {
        SourceLine at = row.entry().line();
        if (at == null) {
            return Optional.of(Map.of());
        }
        return CodeLines.follow(at, marking.sources(), after.sources())
                .filter(CodeLines.Match::sure)
                .map(match -> CodeLines.cellsAt(match.line(), after.sources()));
    }

    private Map<String, byte[]> contentsOf(List<Path> files) throws IOException {
        Map<String, byte[]> contents = new TreeMap<>();
        for (Path file : files.stream().filter(Files::exists).toList()) {
            contents.put(nameOf(file), Files.readAllBytes(file));
        }
        return contents;
    }

    private String nameOf(Path file) {
        return sent.desk().out().relativize(file).toString();
    }
}
