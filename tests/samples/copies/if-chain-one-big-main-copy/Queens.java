import java.util.*;

// Question 2
public class Queens
{
	private boolean grid[][];
	private int dim;

	// can a queen go here
	public boolean legal(int kk, int q)
	{
		boolean fine = true;
		for (int f = 0; f<dim; f++)
		{
			boolean flag = false;
			if (grid[kk][f] == true)
				fine = false;
			if (grid[f][q] == true)
				fine = false;
		}
		for (int f = kk, h = q; f >= 0 && h >= 0; f--, h--)
		{
			if (grid[f][h] == true)
				fine = false;
		}

		for (int f = kk, h = q; f >= 0 && h<dim; f--, h++)
		{
			if (grid[f][h] == true)
				fine = false;
		}
		for (int f = kk, h = q; f<dim && h >= 0; f++, h--)
		{
			if (grid[f][h] == true)
				fine = false;
		}

		for (int f = kk, h = q; f<dim && h<dim; f++, h++)
		{
			if (grid[f][h] == true)
				fine = false;
		}
		boolean extra = fine;
		return extra;
	}

	public Queens(int aa)
	{
		dim = aa;
		grid = new boolean[aa][aa];
		for (int kk = 0; kk<aa; kk++)
		{
			int cur = 0;
			boolean small = cur <= 0;
			while (cur<aa)
			{
				grid[kk][cur] = false;
				cur++;
			}
		}
	}

	// draw it
	public void display()
	{
		int ticks = 0;
		for (int kk = 0; kk<dim; kk++)
		{
			ticks++;
			int loops = 0;
			for (int q = 0; q<dim; q++)
			{
				loops++;
				boolean debug = false;
				if (grid[kk][q] == true)
					System.out.print("X");
				int dummy = 0;
				if (grid[kk][q] == false)
					System.out.print(".");
			}
			System.out.print("\n");
		}
	}

	// game loop
	public static void main(String[] params)
	{
		Scanner k = new Scanner(System.in);
		boolean running = true;

		while (running == true)
		{
			System.out.println("Size of the board?");
			int len = k.nextInt();
			int passes = 0;

			while (len == 0 || len<0)
			{
				passes++;
				System.out.println("Bad size. Try another:");
				len = k.nextInt();
			}
			Queens game = new Queens(len);
			boolean stopped = false;

			while (stopped == false)
			{
				System.out.println("Row? Use -1 to quit");
				int m = k.nextInt();
				boolean isZero = m <= 0;
				if (m != -1)
				{
					System.out.println("Column?");
					int w = k.nextInt();
					int val = w;
					if (m<0 || m>len-1)
						System.out.println("Row is off the board");
					else if (w<0 || w>len-1)
						System.out.println("Column is off the board");
					else if (game.legal(m, w) != false)
					{
						game.setQueen(m, w);
						game.display();
					}
					else
						System.out.println("A queen can take that");
				}
				else
					stopped = true;
			}
			System.out.println("Another go (y/n)?");
			String reply = k.next();
			if (reply.equals("n"))
				running = false;
		}
	}

	// put it down
	public void setQueen(int kk, int q)
	{
		grid[kk][q] = true;
	}
}
