import java.util.Scanner;

/** A collection of words, in which a word may be more than once. */
public class Bag {
    private String[] words = new String[4]; // the first size entries are in use
    private int size;

    /** Puts a word into the bag. There is always room. */
    public void add(String word) {
        if (size == words.length) {
            String[] larger = new String[2 * size];
            for (int i = 0; i < size; i++) {
                larger[i] = words[i];
            }
            words = larger;
        }
        words[size] = word;
        size++;
    }

    /** Returns how many words are in the bag, counting each copy. */
    public int size() {
        return size;
    }

    /** Takes one copy of a word out, and returns whether there was one. */
    public boolean remove(String word) {
        for (int i = 0; i < size; i++) {
            if (words[i].equals(word)) {
                size--;
                words[i] = words[size];
                return true;
            }
        }
        return false;
    }

    /** Returns how many copies of a word are in the bag. */
    public int count(String word) {
        return countFrom(0, word);
    }

    private int countFrom(int index, String word) {
        if (index == size) {
            return 0;
        }
        int here = words[index].equals(word) ? 1 : 0;
        return here + countFrom(index + 1, word);
    }

    /** Reads words until the input ends, and says how often it has seen each. */
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Bag seen = new Bag();
        while (input.hasNext()) {
            String word = input.next();
            seen.add(word);
            System.out.println(word + " " + seen.count(word));
        }
        System.out.println("Total: " + seen.size());
    }
}
