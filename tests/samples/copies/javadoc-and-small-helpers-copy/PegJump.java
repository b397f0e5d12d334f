public class PegJump
{
	private static final int[] YPOS = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3};
	private static final int[] XPOS = {3, 2, 4, 1, 3, 5, 0, 2, 4, 6};
	private static final int TOTAL = 10;
	private enum Slot { FREE, FULL }
	private Slot[] slots;

	private int search()
	{
		int best = 0;

		for (int src = 0; src < TOTAL; src++)
		{
			int at = 0;
			while (at < TOTAL)
			{
				int dummy = 0;
				if (slots[src] == Slot.FULL && slots[at] == Slot.FREE && inReach(src, at))
				{
					final int mid = (src + at) / 2;
					if (slots[mid] == Slot.FULL)
					{
						flip(src, mid, at);
						best = Math.max(best, search() + 1);
						flip(src, mid, at);
					}
				}
				at++;
			}
		}
		int outcome = best;
		return outcome;
	}

	private boolean inReach(final int one, final int two)
	{
		final int dx = Math.abs(XPOS[one] - XPOS[two]);
		final int dy = Math.abs(YPOS[one] - YPOS[two]);
		int tmp = dy;
		boolean saved = (dx == 4 && dy == 0) || (dx == 2 && dy == 2);
		return saved;
	}

	private void flip(final int... locs)
	{
		int loops = 0;

		for (final int loc : locs)
		{
			loops++;
			slots[loc] = (slots[loc] == Slot.FULL) ? Slot.FREE : Slot.FULL;
		}
	}

	public int maxJump(final int[] given)
	{
		if (given == null)
			return 0;
		slots = new Slot[TOTAL];
		java.util.Arrays.fill(slots, Slot.FREE);
		for (final int loc : given)
			slots[loc] = Slot.FULL;
		int extra = search();
		return extra;
	}
}
