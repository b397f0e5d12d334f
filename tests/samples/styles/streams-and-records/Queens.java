import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The queens puzzle, played at the console. */
public class Queens {

    private final int size;
    private final boolean[][] queens;

    public Queens(int n) {
        this.size = n;
        this.queens = new boolean[n][n];
    }

    public void display() {
        IntStream.range(0, size).mapToObj(this::rowText).forEach(System.out::println);
    }

    private String rowText(int row) {
        return IntStream.range(0, size)
                .mapToObj(col -> queens[row][col] ? "Q" : "_")
                .collect(Collectors.joining("|", "|", "|"));
    }

    public boolean legal(int i, int j) {
        return IntStream.range(0, size).noneMatch(row ->
                IntStream.range(0, size).anyMatch(col -> queens[row][col] && inLine(row - i, col - j)));
    }

    /** True if a queen can travel this far down and across in one move. */
    private static boolean inLine(int down, int across) {
        return down == 0 || across == 0 || Math.abs(down) == Math.abs(across);
    }

    public void setQueen(int i, int j) {
        queens[i][j] = true;
    }

    private static int readInt(Scanner scanner, String prompt) {
        System.out.print(prompt);
        return Integer.parseInt(scanner.nextLine().strip());
    }

    private static void playBoard(Scanner scanner, int n) {
        var board = new Queens(n);
        while (true) {
            int row = readInt(scanner, "Next queen's row (-1 gives up): ");
            if (row == -1) {
                return;
            }
            int col = readInt(scanner, "Next queen's column: ");
            boolean onBoard = IntStream.of(row, col).allMatch(x -> x >= 0 && x < n);
            if (onBoard && board.legal(row, col)) {
                board.setQueen(row, col);
                board.display();
            } else {
                System.out.println("Sorry, a queen cannot stand there.");
            }
        }
    }

    public static void main(String[] args) {
        try (var scanner = new Scanner(System.in)) {
            do {
                int n = readInt(scanner, "Squares per side: ");
                while (n < 1) {
                    n = readInt(scanner, "That has to be positive. Squares per side: ");
                }
                playBoard(scanner, n);
                System.out.print("Start over with a fresh board? (y/n): ");
            } while ("y".equalsIgnoreCase(scanner.nextLine().strip()));
        }
    }
}
