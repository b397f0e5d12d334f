import java.util.Arrays;
import java.util.Scanner;

/** A collection of words, in which a word may be more than once. */
public class Bag {
    private final ArrayList<String> list = new ArrayList<>();

    public void add(String word) {
        list.add(word);
    }

    public int size() {
        return list.size();
    }

    public boolean remove(String word) {
        return list.remove(word);
    }

    public int count(String word) {
        return countFrom(word, 0);
    }

    private int countFrom(String word, int index) {
        if (index == list.size()) {
            return 0;
        }
        return (list.get(index).equals(word) ? 1 : 0) + countFrom(word, index + 1);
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

/** We may not use java.util.ArrayList, so I wrote one. */
class ArrayList<T> {
    private Object[] words = new Object[8];
    private int size;

    public void add(T word) {
        if (size == words.length) {
            words = Arrays.copyOf(words, size * 2);
        }
        words[size++] = word;
    }

    public int size() {
        return size;
    }

    public boolean remove(T word) {
        for (int i = 0; i < size; i++) {
            if (words[i].equals(word)) {
                words[i] = words[--size];
                words[size] = null;
                return true;
            }
        }
        return false;
    }

    public Object get(int index) {
        return words[index];
    }
}
