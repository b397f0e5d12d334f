package gradekit.cli.review;

import static java.util.Comparator.comparingInt;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import gradekit.cli.course.Spelling;
import gradekit.cli.report.Sheets;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.input.BadInput;
import gradekit.harness.outcome.SourceLine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The lines of a file with comments. It keeps each comment at the code that it is about, when that moves. */
record CodeLines(List<String> lines) {
    // A row keeps the text of its line as a note, since the file that it was in is gone after a new hand-in.
    private static final String CODE = "# code";
    private static final int LONGEST_NOTE = 200;

    static CodeLines of(SourceLine at, SubmittedFiles files) {
        return new CodeLines(SubmittedFiles.named(at.file(), files.sources(), Source::path)
                .map(Source::text)
                .orElse("")
                .lines()
                .toList());
    }

    /** Returns what a row says about a line. */
    Map<String, String> cellsAt(int number) {
        return Map.of("line", String.valueOf(number), CODE, noteAt(number));
    }

    /** Returns the cells for the nearest line that reads as the row's did. A row without a note stays where it is. */
    Map<String, String> findAgain(DecisionRow row, int number) {
        String note = row.cells().getOrDefault(CODE, "");
        return note.isEmpty()
                ? Map.of()
                : cellsAt(IntStream.rangeClosed(1, lines.size())
                        .filter(it -> noteAt(it).equals(note))
                        .boxed()
                        .min(comparingInt(it -> Math.abs(it - number)))
                        .orElseThrow(() -> new BadInput("The line that this is about is no longer in the code."
                                + " Remove the comment, and make it again where it fits.")));
    }

    /** Returns the number that a line has after an edit, unless the edit deletes it. */
    Optional<Integer> numberIn(CodeLines edited, int number) {
        int moved = number;
        for (AbstractDelta<String> delta : DiffUtils.diff(lines, edited.lines).getDeltas()) {
            int offset = number - 1 - delta.getSource().getPosition();
            int size = delta.getTarget().size();
            if (offset >= delta.getSource().size()) {
                moved += size - delta.getSource().size();
            } else if (offset >= 0) {
                return Optional.of(delta.getTarget().getPosition() + Math.min(offset + 1, size))
                        .filter(it -> size > 0);
            }
        }
        return Optional.of(moved);
    }

    private String noteAt(int number) {
        return number < 1 || number > lines.size()
                ? ""
                : Sheets.text(StringUtils.left(Spelling.squeeze(lines.get(number - 1)), LONGEST_NOTE)
                        .strip());
    }
}
