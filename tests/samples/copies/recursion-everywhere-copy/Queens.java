import java.util.Scanner;

public class Queens
{
	private static Scanner kb;
	private boolean[][] grid;
	private int dim;

	public boolean legal(int g, int m)
	{
		boolean hold = isFree(g, 0, 0, 1) && isFree(0, m, 1, 0) && isFree(g, m, 1, 1) && isFree(g, m, 1, -1) && isFree(g, m, -1, 1) && isFree(g, m, -1, -1);
		return hold;
	}

	private static void doMove(Queens h)
	{
		System.out.print("Enter row or -1 to quit: ");
		int g = kb.nextInt();
		int tmp = g;
		int unused = 0;
		if (g == -1)
			return;
		System.out.print("Enter col: ");
		int m = kb.nextInt();
		int saved = m;
		if (h.outside(g, m) || !h.legal(g, m))
			System.out.println("That does not work!");
		else
		{
			h.setQueen(g, m);
			h.display();
		}
		doMove(h);
	}

	public Queens(int nn)
	{
		dim = nn;
		grid = new boolean[nn][nn];
	}

	private boolean isFree(int g, int m, int stepR, int stepC)
	{
		if (outside(g, m))
			return true;
		boolean extra = !grid[g][m] && isFree(g + stepR, m + stepC, stepR, stepC);
		return extra;
	}

	private static void run()
	{
		doMove(new Queens(askDim()));
		System.out.print("Keep playing? y/n: ");
		boolean flag = false;
		if (kb.next().equals("y"))
			run();
	}

	private String buildRow(int g, int m)
	{
		if (m == dim)
		{
			String val = "";
			return val;
		}
		return (grid[g][m] ? 1 : 0) + " " + buildRow(g, m + 1);
	}

	public void display()
	{
		printRows(0);
	}

	private boolean outside(int g, int m)
	{
		boolean keep = g < 0 || m < 0 || g >= dim || m >= dim;
		return keep;
	}

	public static void main(String[] params)
	{
		kb = new Scanner(System.in);
		run();
	}

	public void setQueen(int g, int m)
	{
		grid[g][m] = true;
	}

	private void printRows(int g)
	{
		if (g < dim)
		{
			System.out.println(buildRow(g, 0));
			printRows(g + 1);
		}
	}

	private static int askDim()
	{
		System.out.print("Enter the board size: ");
		int nn = kb.nextInt();
		if (nn > 0)
			return nn;
		System.out.println("Must be 1 or more!");
		int outcome = askDim();
		return outcome;
	}
}
