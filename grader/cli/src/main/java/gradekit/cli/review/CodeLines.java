package gradekit.cli.review;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import gradekit.cli.course.NameNormalizer;
import gradekit.cli.report.CsvReports;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.SourceLine;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Finds the line that a comment is about in another version of the code. */
final class CodeLines {
    // A row keeps the text of its line as a note, for people who read the file, and in case that version is lost.
    static final String NOTE = "# code";
    private static final int LONGEST_NOTE = 200;

    private CodeLines() {}

    /** A line's new place. It is sure if the line reads as before, or is the only one that took its place. */
    record Match(SourceLine line, boolean sure) {}

    static Optional<String> textAt(SourceLine at, List<Source> files) {
        return fileOf(at, files)
                .map(CodeLines::lines)
                .filter(lines -> at.number() >= 1 && at.number() <= lines.size())
                .map(lines -> lines.get(at.number() - 1));
    }

    /** Returns what a row says about a line. */
    static Map<String, String> cellsAt(SourceLine at, List<Source> files) {
        String note = noteOf(textAt(at, files).orElse(""));
        return Map.of(
                "file", CsvReports.text(at.file()), "line", String.valueOf(at.number()), NOTE, CsvReports.text(note));
    }

    /** Follows a line through the differences between two versions, whatever its file is called now. */
    static Optional<Match> follow(SourceLine at, List<Source> before, List<Source> after) {
        if (textAt(at, before).isEmpty()) {
            return Optional.empty();
        }
        List<String> old = lines(fileOf(at, before).orElseThrow());
        return fileOf(at, after)
                .or(() -> after.stream()
                        .max(comparingLong(file -> lines(file).stream()
                                .distinct()
                                .filter(old::contains)
                                .count())))
                .flatMap(file -> follow(at.number() - 1, old, file));
    }

    /** Without the earlier version, returns the nearest line that reads as the note does. */
    static Optional<Match> search(SourceLine at, String note, List<Source> after) {
        List<Source> files = fileOf(at, after).map(List::of).orElse(after);
        return files.stream()
                .flatMap(file -> {
                    List<String> lines = lines(file);
                    return IntStream.range(0, lines.size())
                            .filter(i -> note.isEmpty()
                                    ? i + 1 == at.number()
                                    : noteOf(lines.get(i)).equals(note))
                            .mapToObj(i -> match(file, i, false));
                })
                .min(comparingInt(match -> Math.abs(match.line.number() - at.number())));
    }

    private static Optional<Match> follow(int index, List<String> old, Source file) {
        List<String> now = lines(file);
        int moved = index;
        for (AbstractDelta<String> delta : DiffUtils.diff(old, now).getDeltas()) {
            int offset = index - delta.getSource().getPosition();
            int size = delta.getTarget().size();
            if (offset >= delta.getSource().size()) {
                moved += size - delta.getSource().size();
            } else if (offset >= 0) {
                // To a diff, a method that has moved is deleted here and added there.
                String text = old.get(index);
                if (Collections.frequency(old, text) == 1 && Collections.frequency(now, text) == 1) {
                    return Optional.of(match(file, now.indexOf(text), true));
                }
                int nearest = delta.getTarget().getPosition() + Math.min(offset, size - 1);
                return size == 0
                        ? Optional.empty()
                        : Optional.of(
                                match(file, nearest, size == delta.getSource().size()));
            }
        }
        return Optional.of(match(file, moved, true));
    }

    private static Match match(Source file, int index, boolean sure) {
        return new Match(new SourceLine(file.path(), index + 1), sure);
    }

    private static Optional<Source> fileOf(SourceLine at, List<Source> files) {
        return SubmittedFiles.named(at.file(), files, Source::path);
    }

    // A line that was only indented anew is the same line.
    private static List<String> lines(Source file) {
        return file.text().lines().map(NameNormalizer::squeeze).toList();
    }

    private static String noteOf(String line) {
        return StringUtils.left(line, LONGEST_NOTE).strip();
    }
}
