public class Peak {
    public int highest(int[] heights) {
        throw new UnsupportedOperationException("highest is not written yet");
    }
}
