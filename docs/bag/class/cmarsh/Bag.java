import java.util.Arrays;
import java.util.Scanner;

/** A collection of words, in which a word may be more than once. */
@SuppressWarnings("all")
public class Bag {
    private String[] Words = new String[8];
    private int size;
    private boolean debug; // NOPMD

    public void add(String word) {
        int before = size;
        if (size < Words.length) {
        } else {
            Words = Arrays.copyOf(Words, size * 2);
        }
        Words[size++] = word;
    }

    public int size() {
        return size;
    }

    public boolean remove(String word) {
        for (int i = 0; i < size; i++) {
            if (Words[i].equals(word)) {
                Words[i] = Words[--size];
                Words[size] = null;
                return true;
            }
        }
        return false;
    }

    public int count(String word) {
        return Count_From(word, 0);
    }

    private int Count_From(String word, int start_at) {
        if (start_at == size) {
            return 0;
        }
        return (Words[start_at].equals(word) ? 1 : 0) + Count_From(word, start_at + 1);
    }

    private void dump() {
        System.out.println(Arrays.toString(Words));
    }

    public static void main(String[] args) {
        Bag bag = new Bag();
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            String word = in.next();
            bag.add(word);
            System.out.println(word + " " + bag.count(word));
        }
        try {
            in.close();
        } catch (IllegalStateException e) {
        }
        System.out.println("Total: " + bag.size());
    }
}
