// A helper record in a file of its own.
public record Square(int row, int column) {
    boolean isOn(int size) {
        return row >= 0 && row < size && column >= 0 && column < size;
    }
}
