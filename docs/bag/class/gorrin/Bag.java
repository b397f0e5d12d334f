import java.util.Scanner;

/** A collection of words, in which a word may be more than once. */
public class Bag {
    private interface Chain {
        int count(String word);
    }

    private enum End implements Chain {
        END;

        public int count(String word) {
            return 0;
        }
    }

    private record Link(String first, Chain rest) implements Chain {
        public int count(String word) {
            return (first.equals(word) ? 1 : 0) + rest.count(word);
        }
    }

    private Chain chain = End.END;
    private int size;

    public void add(String word) {
        chain = new Link(word, chain);
        size++;
    }

    public int size() {
        return size;
    }

    public boolean remove(String word) {
        Chain place = chain;
        Chain passed = End.END;
        while (place instanceof Link link) {
            if (link.first().equals(word)) {
                chain = link.rest();
                while (passed instanceof Link back) {
                    chain = new Link(back.first(), chain);
                    passed = back.rest();
                }
                size--;
                return true;
            }
            passed = new Link(link.first(), passed);
            place = link.rest();
        }
        return false;
    }

    public int count(String word) {
        return chain.count(word);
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
