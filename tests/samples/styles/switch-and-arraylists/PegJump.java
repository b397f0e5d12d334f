import java.util.ArrayList;

public class PegJump {

	public int maxJump(int[] pegLoc) {
		ArrayList<Integer> pegList = new ArrayList<Integer>();
		for (int i = 0; i < pegLoc.length; i++) {
			//dont add the same peg twice
			if (!pegList.contains(pegLoc[i])) {
				pegList.add(pegLoc[i]);
			}
		}
		return play(pegList);
	}

	//every peg can go two ways except the middle one
	public int play(ArrayList<Integer> pegList) {
		int most = 0;
		for (int i = 0; i < pegList.size(); i++) {
			int a = 0;
			int b = 0;
			switch (pegList.get(i)) {
			case 0:
				a = jump(pegList, 0, 1, 3);
				b = jump(pegList, 0, 2, 5);
				break;
			case 1:
				a = jump(pegList, 1, 3, 6);
				b = jump(pegList, 1, 4, 8);
				break;
			case 2:
				a = jump(pegList, 2, 4, 7);
				b = jump(pegList, 2, 5, 9);
				break;
			case 3:
				a = jump(pegList, 3, 1, 0);
				b = jump(pegList, 3, 4, 5);
				break;
			case 5:
				a = jump(pegList, 5, 2, 0);
				b = jump(pegList, 5, 4, 3);
				break;
			case 6:
				a = jump(pegList, 6, 3, 1);
				b = jump(pegList, 6, 7, 8);
				break;
			case 7:
				a = jump(pegList, 7, 4, 2);
				b = jump(pegList, 7, 8, 9);
				break;
			case 8:
				a = jump(pegList, 8, 4, 1);
				b = jump(pegList, 8, 7, 6);
				break;
			case 9:
				a = jump(pegList, 9, 5, 2);
				b = jump(pegList, 9, 8, 7);
				break;
			}
			if (a > most) most = a;
			if (b > most) most = b;
		}
		return most;
	}

	//gives 0 if the jump is not possible
	public int jump(ArrayList<Integer> pegList, int start, int middle, int end) {
		if (!pegList.contains(middle) || pegList.contains(end)) {
			return 0;
		}
		ArrayList<Integer> newList = new ArrayList<Integer>(pegList);
		newList.remove(Integer.valueOf(start)); //otherwise it removes by index
		newList.remove(Integer.valueOf(middle));
		newList.add(end);
		return play(newList) + 1;
	}
}
