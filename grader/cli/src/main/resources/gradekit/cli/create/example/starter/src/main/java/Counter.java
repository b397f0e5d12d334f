/** Counts the people in a room that has a limited number of seats. */
public class Counter {

    /** Makes a counter that starts at 0. */
    public Counter(int limit) {
        // TODO: Replace the line below with your solution.
        throw new UnsupportedOperationException("The constructor is not written yet");
    }

    /** Returns how many people are inside. */
    public int count() {
        // TODO: Replace the line below with your solution.
        throw new UnsupportedOperationException("count is not written yet");
    }

    /** Lets one person in and returns true, or returns false if the room is full. */
    public boolean enter() {
        // TODO: Replace the line below with your solution.
        throw new UnsupportedOperationException("enter is not written yet");
    }
}
