import java.util.Arrays;
import java.util.Scanner;

/** A collection of words, in which a word may be more than once. */
public class Bag {
    private String[] words = new String[8];
    private int size;

    public void add(String word) {
        if (size == words.length) {
            words = Arrays.copyOf(words, size * 2);
        }
        words[size++] = word;
    }

    public int size() {
        return size;
    }

    public boolean remove(String word) {
        for (int i = 0; i < size; i++) {
            if (words[i].equals(word)) {
                words[i] = words[--size];
                words[size] = null;
                return true;
            }
        }
        return false;
    }

    public int count(String word) {
        return countFrom(word, 0);
    }

    private int countFrom(String word, int index) {
        if (index == size) {
            return 0;
        }
        return (words[index].equals(word) ? 1 : 0) + countFrom(word, index + 1);
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public static void main(String[] args) {
        Bag bag = new Bag();
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            String word = in.next();
            bag.add(word);
            System.out.println(word + " " + bag.count(word));
        }
        System.out.println("Total: " + bag.size());
    }
}
