import java.util.ArrayList;
import java.util.Scanner;

public class Queens {
	private int boardSize;
	private boolean[][] squares;
	private ArrayList<Integer> usedRows = new ArrayList<Integer>();
	private ArrayList<Integer> usedCols = new ArrayList<Integer>();

	public Queens(int n) {
		boardSize = n;
		squares = new boolean[boardSize][boardSize];
	}

	public void display() {
		for (int i = 0; i < boardSize; i++) {
			for (int j = 0; j < boardSize; j++) {
				if (squares[i][j]) System.out.print("[Q]");
				else System.out.print("[ ]");
			}
			System.out.println("");
		}
	}

	//compare with each queen that was placed so far
	public boolean legal(int i, int j) {
		for (int k = 0; k < usedRows.size(); k++) {
			int rowGap = usedRows.get(k) - i;
			int colGap = usedCols.get(k) - j;
			if (rowGap == 0 || colGap == 0) return false;
			if (rowGap == colGap || rowGap == -colGap) return false;
		}
		return true;
	}

	public void setQueen(int i, int j) {
		squares[i][j] = true;
		usedRows.add(i);
		usedCols.add(j);
	}

	public static void main(String[] args) {
		Scanner scnr = new Scanner(System.in);
		Queens q = null;
		int step = 1; //same numbers as in the handout, 5 means finished
		int row = 0;
		while (step != 5) {
			switch (step) {
			case 1:
				System.out.println("How big should the board be?");
				int size = scnr.nextInt();
				if (size > 0) {
					q = new Queens(size);
					step = 2;
				}
				else System.out.println("Too small!");
				break;
			case 2:
				System.out.println("Which row? Type -1 to stop.");
				row = scnr.nextInt();
				if (row == -1) step = 4;
				else step = 3;
				break;
			case 3:
				System.out.println("Which column?");
				int col = scnr.nextInt();
				if (row >= 0 && col >= 0 && row < q.boardSize && col < q.boardSize && q.legal(row, col)) {
					q.setQueen(row, col);
					q.display();
				}
				else System.out.println("You can't go there!");
				step = 2;
				break;
			case 4:
				System.out.println("Another board? y or n");
				if (scnr.next().charAt(0) == 'y') step = 1;
				else step = 5;
				break;
			}
		}
		scnr.close();
	}
}
