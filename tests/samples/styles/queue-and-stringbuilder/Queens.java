import java.util.Scanner;

public class Queens {

    private int width;
    private boolean[][] hasQueen;

    public Queens(int n) {
        width = n;
        hasQueen = new boolean[width][width];
    }

    // Dark squares are drawn as # so it looks like a real chessboard.
    public void display() {
        String edge = "+" + "-".repeat(width * 2 + 1) + "+\n";
        StringBuilder sb = new StringBuilder(edge);
        for (int y = 0; y < width; ++y) {
            sb.append("| ");
            for (int x = 0; x < width; ++x) {
                if (hasQueen[y][x]) {
                    sb.append('Q');
                } else if ((x + y) % 2 == 1) {
                    sb.append('#');
                } else {
                    sb.append(' ');
                }
                sb.append(' ');
            }
            sb.append("|\n");
        }
        System.out.print(sb.append(edge).toString());
    }

    public boolean legal(int i, int j) {
        int attackers = 0;
        for (int y = 0; y < width; ++y) {
            for (int x = 0; x < width; ++x) {
                int dy = y - i;
                int dx = x - j;
                if (hasQueen[y][x] && (dx * dy == 0 || dx * dx == dy * dy)) {
                    ++attackers;
                }
            }
        }
        return attackers == 0;
    }

    public void setQueen(int i, int j) {
        hasQueen[i][j] = true;
    }

    // Is there anywhere left to put a queen?
    public boolean anyMovesLeft() {
        for (int y = 0; y < width; ++y) {
            for (int x = 0; x < width; ++x) {
                if (legal(y, x)) {
                    return true;
                }
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        char reply = 'y';

        while (reply == 'y') {
            int n = 0;
            while (n < 1 || n > 20) {
                System.out.print("Choose a board width: ");
                n = console.nextInt();
                if (n < 1 || n > 20) {
                    System.out.println("Widths go from 1 to 20.");
                }
            }

            Queens puzzle = new Queens(n);
            while (puzzle.anyMovesLeft()) {
                System.out.print("Choose a row (-1 = give up): ");
                int y = console.nextInt();
                if (y == -1) {
                    break;
                }
                System.out.print("Choose a column: ");
                int x = console.nextInt();

                if (0 <= y && y < n && 0 <= x && x < n && puzzle.legal(y, x)) {
                    puzzle.setQueen(y, x);
                    puzzle.display();
                } else {
                    System.out.println("Move refused.");
                }
            }

            if (!puzzle.anyMovesLeft()) {
                System.out.println("No safe squares are left.");
            }
            System.out.print("Do you want a new board? (y/n) ");
            reply = console.next().toLowerCase().charAt(0);
        }
    }
}
