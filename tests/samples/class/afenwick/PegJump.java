// Ada Fenwick (invented): right.
public class PegJump {
    int[] from = {0, 0, 1, 1, 2, 2, 3, 3, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9};
    int[] over = {1, 2, 3, 4, 4, 5, 1, 4, 2, 4, 3, 7, 4, 8, 4, 7, 5, 8};
    int[] to   = {3, 5, 6, 8, 7, 9, 0, 5, 0, 3, 1, 8, 2, 9, 1, 6, 2, 7};

    public int maxJump(int[] pegLoc) {
        int[] holes = new int[10]; // 1 means peg
        for (int i = 0; i < pegLoc.length; i++) {
            holes[pegLoc[i]] = 1;
        }
        return helper(holes);
    }

    public int helper(int[] holes) {
        int max = 0;
        for (int i = 0; i < from.length; i++) {
            if (holes[from[i]] == 1 && holes[over[i]] == 1 && holes[to[i]] == 0) {
                int[] copy = holes.clone();
                copy[from[i]] = 0;
                copy[over[i]] = 0;
                copy[to[i]] = 1;
                int count = helper(copy) + 1;
                if (count > max) {
                    max = count;
                }
            }
        }
        return max;
    }
}
