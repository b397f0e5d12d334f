package gradekit.harness.outcome;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

/** Something that a report shows beside a failure, in a form that suits any exercise. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
public sealed interface Evidence {

    /** Text that is shown as it is, such as a program's output. */
    record Text(String caption, String text) implements Evidence {}

    /** Sentences about several lines of the student's code. */
    record Remarks(List<Remark> remarks) implements Evidence {}

    record Remark(SourceLine line, String code, String text) {}

    /** Grids side by side. */
    record Grids(List<Grid> grids) implements Evidence {}

    /** What a program showed and what was typed, in order, up to the point where it went wrong. */
    record Transcript(List<Turn> turns) implements Evidence {}

    record Turn(boolean typed, String text) {}

    /** Rows of cells. Rows of equal length are drawn as numbered squares, others as centred circles. */
    record Grid(String caption, List<List<Cell>> rows) {

        /** Says in words what the grid shows, for a screen reader. */
        public String description() {
            return rows.stream()
                    .map(row -> row.stream()
                            .map(cell -> cell.text().equals(".") ? "empty" : cell.text())
                            .collect(joining(" ")))
                    .collect(joining("; ", caption + ". Row by row: ", ""));
        }

        public boolean rectangular() {
            return rows.stream().mapToInt(List::size).distinct().count() == 1;
        }
    }

    /** One cell of a grid. Its text must be enough to tell it apart, because terminals and printers show no marks. */
    record Cell(String text, Mark mark) {

        public static final Cell EMPTY = new Cell(".", Mark.EMPTY);
    }

    enum Mark {
        EMPTY,
        PIECE,
        /** The cell that the failure is about. */
        FOCUS,
        /** A cell on the way to the focus. */
        PATH
    }
}
