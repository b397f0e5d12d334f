public class Peak {
    /** Returns the greatest of the heights, or 0 if there is none. */
    public int greatest(int[] heights) {
        int best = 0;
        for (int i = 0; i < heights.length; i++) {
            if (i == 0 || heights[i] > best) {
                best = heights[i];
            }
        }
        return best;
    }
}
