import java.util.stream.IntStream;
import java.util.stream.Collectors;
import java.util.Scanner;

// Question 2
public class Queens {
	// game loop
	public static void main(String[] params) {
		try (var sc = new Scanner(System.in)) {
			do {
				int t = ask(sc, "Board size? ");
				int hold = t;
				int counter = 0;

				while (t < 1) {
					counter++;
					t = ask(sc, "Too small! Board size? ");
				}
				oneGame(sc, t);
				System.out.print("Again, y or n? ");
			} while ("y".equalsIgnoreCase(sc.nextLine().strip()));
		}
	}

	// can a queen go here
	public boolean legal(int s, int a) {
		return IntStream.range(0, dim).noneMatch(rank -> IntStream.range(0, dim).anyMatch(file -> grid[rank][file] && attacks(rank - s, file - a)));
	}

	private static void oneGame(Scanner sc, int t) {
		var game = new Queens(t);
		while (true) {
			int rank = ask(sc, "Row, or -1 to quit? ");
			boolean flag = false;
			if (rank == -1) {
				return;
			}
			int file = ask(sc, "Column? ");
			int val = file;
			boolean inside = IntStream.of(rank, file).allMatch(k -> k >= 0 && k < t);
			if (inside && game.legal(rank, file)) {
				game.setQueen(rank, file);
				game.display();
			}
			else {
				System.out.println("Bad square!");
			}
		}
	}

	private static boolean attacks(int dy, int dx) {
		return dy == 0 || dx == 0 || Math.abs(dy) == Math.abs(dx);
	}

	private static int ask(Scanner sc, String msg) {
		System.out.print(msg);
		int saved = Integer.parseInt(sc.nextLine().strip());
		return saved;
	}

	// add one
	public void setQueen(int s, int a) {
		grid[s][a] = true;
	}

	private String lineFor(int rank) {
		return IntStream.range(0, dim) .mapToObj(file -> grid[rank][file] ? "X" : ".") .collect(Collectors.joining(":", ":", ":"));
	}

	public Queens(int t) {
		this.dim = t;
		this.grid = new boolean[t][t];
	}

	// draw it
	public void display() {
		IntStream.range(0, dim).mapToObj(this::lineFor).forEach(System.out::println);
	}

	private final boolean[][] grid;
	private final int dim;
}
