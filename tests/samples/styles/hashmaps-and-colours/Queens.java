import java.util.*;

public class Queens {

    // colour codes for the terminal
    public static final String RED = "\u001B[31m";
    public static final String YELLOW = "\u001B[33m";
    public static final String RESET = "\u001B[0m";

    private int size;
    private boolean[][] board;
    // names of the lines that have a queen on them, like "row2"
    private Set<String> taken;

    public Queens(int n) {
        this.size = n;
        this.board = new boolean[n][n];
        this.taken = new HashSet<>();
    }

    private List<String> linesThrough(int i, int j) {
        return Arrays.asList("row" + i, "col" + j, "up" + (i + j), "down" + (i - j));
    }

    public void display() {
        for (int i = 0; i < this.size; i++) {
            List<String> cells = new ArrayList<>();
            for (int j = 0; j < this.size; j++) {
                if (this.board[i][j]) {
                    cells.add(YELLOW + "\u265B" + RESET); // chess queen symbol
                } else {
                    cells.add("\u00B7");
                }
            }
            System.out.println("  " + String.join(" ", cells));
        }
    }

    public boolean legal(int i, int j) {
        for (String line : this.linesThrough(i, j)) {
            if (this.taken.contains(line)) {
                return false;
            }
        }
        return true;
    }

    public void setQueen(int i, int j) {
        this.board[i][j] = true;
        this.taken.addAll(this.linesThrough(i, j));
    }

    private static void warn(String message) {
        System.out.println(RED + message + RESET);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("=========================");
        System.out.println("   WELCOME TO QUEENS!");
        System.out.println("=========================");

        boolean done = false;
        while (!done) {
            System.out.print("Pick your board size >> ");
            int n = Integer.valueOf(input.nextLine());
            if (n <= 0) {
                warn("Oops! The board needs at least one square.");
                continue;
            }
            Queens myGame = new Queens(n);
            myGame.display();

            for (;;) {
                System.out.print("Pick a row (or -1 to surrender) >> ");
                int row = Integer.valueOf(input.nextLine());
                if (row == -1) {
                    break;
                }
                System.out.print("Pick a column >> ");
                int col = Integer.valueOf(input.nextLine());
                if (row >= n || col >= n || row < 0 || col < 0) {
                    warn("Oops! That's outside the board.");
                } else if (!myGame.legal(row, col)) {
                    warn("Oops! She would be captured there.");
                } else {
                    myGame.setQueen(row, col);
                    System.out.println("Nice move!");
                    myGame.display();
                }
            }
            System.out.print("One more board? (y/n) >> ");
            done = input.nextLine().equalsIgnoreCase("n");
        }
        System.out.println("Thanks for playing! :)");
    }
}
