// Holds the main method, and uses a helper record.
import java.util.Scanner;

public class QueensDriver {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String again = "y";
        while (again.equals("y")) {
            System.out.print("Size: ");
            int n = in.nextInt();
            while (n <= 0) {
                System.out.print("The size must be positive. Size: ");
                n = in.nextInt();
            }
            Queens game = new Queens(n);
            while (true) {
                System.out.print("Row (-1 gives up): ");
                int row = in.nextInt();
                if (row == -1) break;
                System.out.print("Column: ");
                int col = in.nextInt();
                Square square = new Square(row, col);
                if (square.isOn(n) && game.legal(row, col)) {
                    game.setQueen(row, col);
                    game.display();
                } else {
                    System.out.println("You cannot go there.");
                }
            }
            System.out.print("Another board? (y/n) ");
            again = in.next();
        }
    }
}
