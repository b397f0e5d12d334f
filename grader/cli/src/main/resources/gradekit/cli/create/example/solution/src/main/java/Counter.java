/** Counts the people in a room that has a limited number of seats. */
public class Counter {
    private final int limit;
    private int count;

    /** Makes a counter that starts at 0. */
    public Counter(int limit) {
        this.limit = limit;
    }

    /** Returns how many people are inside. */
    public int count() {
        return count;
    }

    /** Lets one person in and returns true, or returns false if the room is full. */
    public boolean enter() {
        if (count >= limit) {
            return false;
        }
        count++;
        return true;
    }
}
