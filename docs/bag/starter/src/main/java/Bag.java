/** A collection of words, in which a word may be more than once. */
public class Bag {
    // TODO: Declare your fields here.

    /** Puts a word into the bag. There is always room. */
    public void add(String word) {
        // TODO: Replace the line below with your solution.
        throw new UnsupportedOperationException("add is not written yet");
    }

    /** Returns how many words are in the bag, counting each copy. */
    public int size() {
        // TODO: Replace the line below with your solution.
        throw new UnsupportedOperationException("size is not written yet");
    }

    /** Takes one copy of a word out, and returns whether there was one. */
    public boolean remove(String word) {
        // TODO: Replace the line below with your solution.
        throw new UnsupportedOperationException("remove is not written yet");
    }

    /** Returns how many copies of a word are in the bag. */
    public int count(String word) {
        // TODO: Replace the line below with your solution.
        throw new UnsupportedOperationException("count is not written yet");
    }

    /** Reads words until the input ends, and says how often it has seen each. */
    public static void main(String[] args) {
        // TODO: Replace the line below with your solution.
        throw new UnsupportedOperationException("main is not written yet");
    }
}
