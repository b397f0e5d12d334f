import java.util.Scanner;

/** Reads a shape (box or pyramid) and a size, and draws it in stars with no trailing spaces. */
public class Shapes {
    /** Draws the outline of a square. */
    public static void box(int size) {
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                if (row == 0 || row == size - 1 || col == 0 || col == size - 1) {
                    System.out.print("*");
                } else {
                    System.out.print(" ");
                }
            }
            System.out.println();
        }
    }

    /** Draws centred rows of 1, 3, 5 and so on stars. */
    public static void pyramid(int height) {
        for (int level = 1; level <= height; level++) {
            String line = "";
            for (int i = 0; i < height - level; i++) {
                line += " ";
            }
            for (int j = 0; j < 2 * level - 1; j++) {
                line += "*";
            }
            System.out.println(line);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String shape = in.next().toLowerCase();
        int size = in.nextInt();
        if (size < 1) {
            System.out.println("Size must be positive");
        } else if (shape.equals("box")) {
            box(size);
        } else if (shape.equals("pyramid")) {
            pyramid(size);
        } else {
            System.out.println("Unknown shape: " + shape);
        }
    }
}
