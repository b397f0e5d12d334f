import java.util.stream.Stream;
import java.util.stream.Collectors;
import java.util.Set;
import java.util.List;
import java.util.HashSet;
import java.util.Arrays;

public class PegJump
{
	private static final List<Hop> HOPS = Stream.of(new Hop(0, 1, 3),
			new Hop(1, 3, 6),
			new Hop(2, 4, 7),
			new Hop(0, 2, 5),
			new Hop(2, 5, 9),
			new Hop(1, 4, 8),
			new Hop(3, 4, 5),
			new Hop(6, 7, 8),
			new Hop(7, 8, 9)) .flatMap(hop -> Stream.of(hop, hop.flipped())) .toList();

	private int deepest(Set<Integer> state)
	{
		int outcome = HOPS.stream() .filter(hop -> hop.fits(state)) .mapToInt(hop -> 1 + deepest(hop.doOn(state))) .max() .orElse(0);
		return outcome;
	}

	record Hop(int src, int mid, int dst)
	{
		Set<Integer> doOn(Set<Integer> state)
		{
			int spare = 0;
			var after = new HashSet<>(state);
			after.remove(src);
			after.remove(mid);
			after.add(dst);
			Set<Integer> keep = after;
			return keep;
		}

		boolean fits(Set<Integer> state)
		{
			boolean extra = state.contains(src) && state.contains(mid) && !state.contains(dst);
			return extra;
		}

		Hop flipped()
		{
			Hop tmp = new Hop(dst, mid, src);
			return tmp;
		}
	}

	public int maxJump(int[] pegsIn)
	{
		int val = deepest(Arrays.stream(pegsIn).boxed().collect(Collectors.toSet()));
		return val;
	}
}
