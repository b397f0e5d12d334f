import java.util.Scanner;

public class Queens {

    private int length;
    private boolean[][] cells;
    private static Scanner stdin;

    public Queens(int n) {
        length = n;
        cells = new boolean[n][n];
    }

    public void display() {
        showFrom(0);
    }

    private void showFrom(int i) {
        if (i < length) {
            System.out.println(rowFrom(i, 0));
            showFrom(i + 1);
        }
    }

    // 1 is a queen and 0 is empty
    private String rowFrom(int i, int j) {
        if (j == length)
            return "";
        return (cells[i][j] ? 1 : 0) + " " + rowFrom(i, j + 1);
    }

    private boolean offBoard(int i, int j) {
        return i < 0 || j < 0 || i >= length || j >= length;
    }

    // true if we reach the edge without meeting a queen
    private boolean clear(int i, int j, int di, int dj) {
        if (offBoard(i, j))
            return true;
        return !cells[i][j] && clear(i + di, j + dj, di, dj);
    }

    public boolean legal(int i, int j) {
        return clear(i, 0, 0, 1) && clear(0, j, 1, 0)
            && clear(i, j, 1, 1) && clear(i, j, 1, -1)
            && clear(i, j, -1, 1) && clear(i, j, -1, -1);
    }

    public void setQueen(int i, int j) {
        cells[i][j] = true;
    }

    private static int getSize() {
        System.out.print("Size? ");
        int n = stdin.nextInt();
        if (n > 0)
            return n;
        System.out.println("Positive numbers only.");
        return getSize();
    }

    private static void takeTurn(Queens q) {
        System.out.print("Row (-1 ends this board)? ");
        int i = stdin.nextInt();
        if (i == -1)
            return;
        System.out.print("Column? ");
        int j = stdin.nextInt();
        if (q.offBoard(i, j) || !q.legal(i, j))
            System.out.println("Not a legal move.");
        else {
            q.setQueen(i, j);
            q.display();
        }
        takeTurn(q);
    }

    private static void play() {
        takeTurn(new Queens(getSize()));
        System.out.print("New board (y/n)? ");
        if (stdin.next().equals("y"))
            play();
    }

    public static void main(String[] args) {
        stdin = new Scanner(System.in);
        play();
    }
}
