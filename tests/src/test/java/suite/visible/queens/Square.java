package suite.visible.queens;

import gradekit.harness.Call;
import java.util.List;

/** A square, which may be off the board. */
public record Square(int row, int column) {

    public static Square at(int row, int column) {
        return new Square(row, column);
    }

    public boolean isOn(int size) {
        return row >= 0 && row < size && column >= 0 && column < size;
    }

    public boolean isArgumentOf(Call call) {
        return call.arguments().equals(List.of(row, column));
    }

    @Override
    public String toString() {
        return "(" + row + ", " + column + ")";
    }
}
