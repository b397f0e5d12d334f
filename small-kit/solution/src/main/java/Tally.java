import java.util.Scanner;

public class Tally {
    private int total;

    public Tally(int start) {
        total = start;
    }

    public int add(int amount) {
        total += amount;
        return total;
    }

    public void display() {
        System.out.println("Total: " + total);
    }

    public static void main(String[] args) {
        play(new Scanner(System.in));
    }

    private static void play(Scanner in) {
        Tally tally = new Tally(0);
        System.out.print("Amount: ");
        for (int amount = in.nextInt(); amount != 0; amount = in.nextInt()) {
            tally.add(amount);
            tally.display();
            System.out.print("Amount: ");
        }
        System.out.println("Goodbye.");
    }
}
