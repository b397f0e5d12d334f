import java.util.Scanner;

/** A collection of words, in which a word may be more than once. */
public class Bag {
    private final Shelf words = new Shelf();

    public void add(String word) {
        words.addElement(word);
    }

    public int size() {
        return words.size();
    }

    public boolean remove(String word) {
        return words.removeElement(word);
    }

    public int count(String word) {
        return countFrom(word, 0);
    }

    private int countFrom(String word, int index) {
        if (index == size()) {
            return 0;
        }
        return (words.elementAt(index).equals(word) ? 1 : 0) + countFrom(word, index + 1);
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

/** My own array class. */
class Shelf extends java.util.Vector<String> {
}
