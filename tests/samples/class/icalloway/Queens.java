// Ines Calloway (invented): legal is named isLegal.
import java.util.Scanner;

public class Queens {
	private int size;
	private boolean[][] board;

	public Queens(int n) {
		size = n;
		board = new boolean[n][n];
	}

	public void display() {
		for (int r = 0; r < size; r++) {
			for (int c = 0; c < size; c++)
				System.out.print(board[r][c] ? " Q " : " + ");
			System.out.println();
		}
	}

	public boolean isLegal(int i, int j) {
		for (int k = 0; k < size; k++) {
			if (board[i][k] || board[k][j]) return false;
		}
		for (int r = i, c = j; r >= 0 && c >= 0; r--, c--)
			if (board[r][c]) return false;
		for (int r = i, c = j; r >= 0 && c < size; r--, c++)
			if (board[r][c]) return false;
		for (int r = i, c = j; r < size && c >= 0; r++, c--)
			if (board[r][c]) return false;
		for (int r = i, c = j; r < size && c < size; r++, c++)
			if (board[r][c]) return false;
		return true;
	}

	public void setQueen(int i, int j) {
		board[i][j] = true;
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		String again = "y";
		while (again.equals("y")) {
			System.out.print("Enter board size: ");
			int n = in.nextInt();
			while (n <= 0) {
				System.out.print("Try again. Enter board size: ");
				n = in.nextInt();
			}
			Queens myBoard = new Queens(n);
			while (true) {
				System.out.print("Enter row: ");
				int row = in.nextInt();
				if (row == -1) break;
				System.out.print("Enter column: ");
				int col = in.nextInt();
				if (row >= 0 && row < n && col >= 0 && col < n && myBoard.isLegal(row, col)) {
					myBoard.setQueen(row, col);
					myBoard.display();
				} else {
					System.out.println("Move refused.");
				}
			}
			System.out.print("Another game (y/n)? ");
			again = in.next();
		}
	}
}
