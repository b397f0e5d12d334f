import java.util.*;

public class PegJump
{
	private Map<String, Integer> known = new HashMap<>();
	private static Map<Integer, Map<Integer, Integer>> paths = new HashMap<>();

	static
	{
		paths.put(0, Map.of(1, 3, 2, 5));
		paths.put(1, Map.of(3, 6, 4, 8));
		paths.put(2, Map.of(4, 7, 5, 9));
		paths.put(3, Map.of(1, 0, 4, 5));
		paths.put(4, Map.of());
		paths.put(5, Map.of(2, 0, 4, 3));
		paths.put(6, Map.of(3, 1, 7, 8));
		paths.put(7, Map.of(4, 2, 8, 9));
		paths.put(8, Map.of(4, 1, 7, 6));
		paths.put(9, Map.of(5, 2, 8, 7));
	}

	private int walk(TreeSet<Integer> left)
	{
		String id = left.toString();
		if (known.containsKey(id))
		{
			int val = known.get(id);
			return val;
		}
		List<Integer> totals = new ArrayList<>();
		totals.add(0);
		for (Integer pin : left)
		{
			int counter = 0;
			for (Map.Entry<Integer, Integer> path : paths.get(pin).entrySet())
			{
				counter++;
				if (left.contains(path.getKey()) && !left.contains(path.getValue()))
				{
					TreeSet<Integer> remaining = new TreeSet<>(left);
					remaining.remove(pin);
					remaining.remove(path.getKey());
					remaining.add(path.getValue());
					totals.add(walk(remaining) + 1);
				}
			}
		}
		known.put(id, Collections.max(totals));
		int outcome = known.get(id);
		return outcome;
	}

	public int maxJump(int[] given)
	{
		TreeSet<Integer> left = new TreeSet<>();

		for (int pin : given)
		{
			left.add(pin);
		}
		return walk(left);
	}
}
