// Leo Marrowby (invented): right.
public class PegJump {
    int[] start = {0, 0, 1, 1, 2, 2, 3, 3, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9};
    int[] middle = {1, 2, 3, 4, 4, 5, 1, 4, 2, 4, 3, 7, 4, 8, 4, 7, 5, 8};
    int[] end   = {3, 5, 6, 8, 7, 9, 0, 5, 0, 3, 1, 8, 2, 9, 1, 6, 2, 7};

    public int maxJump(int[] pegLoc) {
        int[] state = new int[10]; // 1 means peg
        for (int i = 0; i < pegLoc.length; i++) {
            state[pegLoc[i]] = 1;
        }
        return countJumps(state);
    }

    public int countJumps(int[] state) {
        int max = 0;
        for (int i = 0; i < start.length; i++) {
            if (state[start[i]] == 1 && state[middle[i]] == 1 && state[end[i]] == 0) {
                int[] copy = state.clone();
                copy[start[i]] = 0;
                copy[middle[i]] = 0;
                copy[end[i]] = 1;
                int count = countJumps(copy) + 1;
                if (count > max) {
                    max = count;
                }
            }
        }
        return max;
    }
}
