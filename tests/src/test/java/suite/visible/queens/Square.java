package suite.visible.queens;

import gradekit.harness.Call;
import java.util.Collection;
import java.util.List;

/** A square, which may be off the board. */
public record Square(int row, int column) {

    public static Square at(int row, int column) {
        return new Square(row, column);
    }

    public boolean isOn(int size) {
        return row >= 0 && row < size && column >= 0 && column < size;
    }

    /** Names the mix-up, if one of these other squares is this one counted from 1, or with row and column swapped. */
    public String hintOn(Collection<Square> instead) {
        if (instead.contains(this)) {
            return "";
        }
        if (instead.contains(at(row - 1, column - 1)) || instead.contains(at(row + 1, column + 1))) {
            return "Do you count rows and columns from 1? The handout counts from 0, for the user too.";
        }
        return instead.contains(at(column, row)) ? "Are the row and the column swapped?" : "";
    }

    public static Square of(Call call) {
        return at((int) call.arguments().get(0), (int) call.arguments().get(1));
    }

    public boolean isArgumentOf(Call call) {
        return call.arguments().equals(List.of(row, column));
    }

    @Override
    public String toString() {
        return "(" + row + ", " + column + ")";
    }
}
