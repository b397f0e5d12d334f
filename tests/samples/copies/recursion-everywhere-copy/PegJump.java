// triangle puzzle
public class PegJump
{
	private static int[] table = {13, 25, 136, 148, 247, 259, 310, 345, 520, 543, 631, 678, 742, 789, 841, 876, 952, 987};

	private static boolean[] setUp(boolean[] state, int[] given, int f)
	{
		if (f == given.length)
		{
			boolean[] extra = state;
			return extra;
		}
		state[given[f]] = true;
		boolean[] keep = setUp(state, given, f + 1);
		return keep;
	}

	private static int solve(boolean[] state, int f)
	{
		if (f == table.length)
		{
			return 0;
		}
		int without = solve(state, f + 1);
		int ii = table[f] / 100;
		int r = table[f] / 10 % 10;
		int v = table[f] % 10;
		if (!state[ii] || !state[r] || state[v])
		{
			int val = without;
			return val;
		}
		boolean[] after = state.clone();
		after[ii] = after[r] = false;
		after[v] = true;
		int using = 1 + solve(after, 0);
		return using > without ? using : without;
	}

	// returns the answer
	public int maxJump(int[] given)
	{
		return solve(setUp(new boolean[10], given, 0), 0);
	}
}
