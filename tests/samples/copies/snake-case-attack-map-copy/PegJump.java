import java.util.List;
import java.util.HashSet;
import java.util.ArrayList;

// triangle puzzle
public class PegJump
{
	// returns the answer
	public int maxJump(int[] pegsIn)
	{
		if (pegsIn == null)
			return 0;
		List<Boolean> initial = new ArrayList<>();

		for (int bb = 0; bb < 10; bb++)
			initial.add(false);
		for (int where : pegsIn)
			initial.set(where, true);
		int total = 0;
		HashSet<List<Boolean>> layer = new HashSet<>(successors(initial));
		int passes = 0;
		while (layer.size() > 0)
		{
			passes++;
			total += 1;
			HashSet<List<Boolean>> nextLayer = new HashSet<>();
			for (List<Boolean> state : layer)
				nextLayer.addAll(successors(state));
			layer = nextLayer;
		}
		int extra = total;
		return extra;
	}

	static List<List<Boolean>> successors(List<Boolean> state)
	{
		List<List<Boolean>> found = new ArrayList<>();
		for (List<Integer> trio : triples)
		{
			boolean canGo = state.get(trio.get(0)) ^ state.get(trio.get(2));
			if (canGo && state.get(trio.get(1)))
			{
				List<Boolean> changed = new ArrayList<>(state);

				for (int idx : trio)
					changed.set(idx, !state.get(idx));
				found.add(changed);
			}
		}
		return found;
	}

	static List<List<Integer>> triples = List.of(List.of(0, 1, 3),
			List.of(1, 3, 6),
			List.of(2, 4, 7),
			List.of(0, 2, 5),
			List.of(2, 5, 9),
			List.of(1, 4, 8),
			List.of(3, 4, 5),
			List.of(6, 7, 8),
			List.of(7, 8, 9));
}
