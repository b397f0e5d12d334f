import java.util.Scanner;

public class Queens {
    static final int MAX_SIZE = 30;
    static final Scanner SC = new Scanner(System.in);

    private final int n;
    private final boolean[][] grid;

    public Queens(int n) {
        this.n = n;
        grid = new boolean[n][n];
    }

    // Row and column numbers make it easier to pick a square
    public void display() {
        System.out.printf("%3s", "");
        for (int c = 0; c < n; c++) System.out.printf("%3d", c);
        System.out.printf("%n");
        for (int r = 0; r < n; r++) {
            System.out.printf("%3d", r);
            for (int c = 0; c < n; c++) System.out.printf("%3c", grid[r][c] ? 'Q' : '.');
            System.out.printf("%n");
        }
    }

    // r + c is constant on one diagonal and r - c on the other
    public boolean legal(int i, int j) {
        for (int sq = 0; sq < n * n; sq++) {
            int r = sq / n, c = sq % n;
            if (!grid[r][c]) continue;
            if (r == i || c == j || r + c == i + j || r - c == i - j) return false;
        }
        return true;
    }

    public void setQueen(int i, int j) {
        grid[i][j] = true;
    }

    static int ask(String what, int max) {
        System.out.printf("%s [0-%d]: ", what, max);
        return SC.nextInt();
    }

    static int askSize() {
        while (true) {
            System.out.printf("N [1-%d]: ", MAX_SIZE);
            int n = SC.nextInt();
            if (1 <= n && n <= MAX_SIZE) return n;
            System.out.printf("%d is out of range.%n", n);
        }
    }

    public static void main(String[] args) {
        do {
            int n = askSize();
            Queens q = new Queens(n);
            int placed = 0;
            int r;
            while ((r = ask("Row, or -1 to give up", n - 1)) != -1) {
                int c = ask("Col", n - 1);
                if (Math.min(r, c) < 0 || Math.max(r, c) >= n || !q.legal(r, c)) {
                    System.out.printf("(%d, %d) is not allowed.%n", r, c);
                } else {
                    q.setQueen(r, c);
                    placed++;
                    q.display();
                }
            }
            System.out.printf("Score: %d/%d%nAgain? [y/n]: ", placed, n);
        } while (SC.next().startsWith("y"));
    }
}
