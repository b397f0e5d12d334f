import java.util.Scanner;

public class Queens {

    private int board_len;
    private boolean[][] queen_map;
    private int[][] attack_count;    // how many queens can see each square

    static Scanner user_in = new Scanner(System.in);

    // these work like print and input in python
    static void print(String text) { System.out.println(text); }

    static String input(String text) {
        System.out.print(text);
        return user_in.nextLine().trim();
    }

    public Queens(int n) {
        board_len = n;
        queen_map = new boolean[n][n];
        attack_count = new int[n][n];
    }

    // attacked squares get an x like in the handout
    public void display() {
        String top_line = "   ";
        for (int c = 0; c < board_len; c++) { top_line += " " + c % 10; }
        print(top_line);
        for (int r = 0; r < board_len; r++) {
            String row_str = String.format("%2d ", r);
            for (int c = 0; c < board_len; c++) {
                if (queen_map[r][c]) { row_str += " Q"; }
                else if (attack_count[r][c] > 0) { row_str += " x"; }
                else { row_str += " ."; }
            }
            print(row_str);
        }
    }

    public boolean legal(int i, int j) { return attack_count[i][j] == 0; }

    public void setQueen(int i, int j) {
        queen_map[i][j] = true;
        for (int r = 0; r < board_len; r++) {
            for (int c = 0; c < board_len; c++) {
                boolean is_straight = (r == i) || (c == j);
                boolean is_diag = (r - i == c - j) || (r - i == j - c);
                if (is_straight || is_diag) { attack_count[r][c] += 1; }
            }
        }
    }

    public static void main(String[] args) {
        String keep_going = "y";
        while (keep_going.equals("y")) {
            int n = Integer.parseInt(input("board size: "));
            while (n <= 0) {
                n = Integer.parseInt(input("must be above 0, board size: "));
            }
            Queens my_board = new Queens(n);

            String err_msg = "";
            while (true) {
                int r = Integer.parseInt(input(err_msg + "row (-1 to give up): "));
                if (r == -1) { break; }
                int c = Integer.parseInt(input("column: "));
                boolean in_range = r >= 0 && r < n && c >= 0 && c < n;
                if (in_range && my_board.legal(r, c)) {
                    my_board.setQueen(r, c);
                    my_board.display();
                    err_msg = "";
                }
                else { err_msg = "not allowed, try another "; }
            }
            keep_going = input("new board? (y/n): ");
        }
        print("bye");
    }
}
