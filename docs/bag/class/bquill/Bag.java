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

    private int countFrom(String word, int start) {
        int place = find(word, start);
        return place < 0 ? 0 : 1 + countFrom(word, place + 1);
    }

    private int find(String word, int start) {
        int place = start;
        while (place < size && !words[place].equals(word)) {
            place++;
        }
        return place < size ? place : -1;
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
