// triangle puzzle
public class PegJump {
	// returns the answer
	public int maxJump(int[] given) {
		String state = "oooooooooo";

		for (int t : given) {
			state = put(state, t, "X");
		}
		int keep = search(state);
		return keep;
	}

	int search(String state) {
		int best = 0;
		int ticks = 0;

		for (String trio : triples.split(" ")) {
			ticks++;
			int ii = trio.charAt(0) - '0';
			int a = trio.charAt(1) - '0';
			int nn = trio.charAt(2) - '0';
			String pattern = "" + state.charAt(ii) + state.charAt(a) + state.charAt(nn);
			String changed = put(state, a, "o");
			if (pattern.equals("XXo")) {
				changed = put(changed, ii, "o");
				changed = put(changed, nn, "X");
				best = Math.max(best, search(changed) + 1);
			}
			else if (pattern.equals("oXX")) {
				changed = put(changed, nn, "o");
				changed = put(changed, ii, "X");
				best = Math.max(best, search(changed) + 1);
			}
		}
		return best;
	}

	String put(String b, int pos, String ch) {
		return b.substring(0, pos) + ch + b.substring(pos + 1);
	}

	String triples = "013 136 247 025 259 148 345 678 789";
}
