import java.util.Scanner;

/**
 * Reads marks until -1. A mark outside 0 to 100 is reported and ignored. Prints the letter
 * for each mark, and then the number of passes (40 or more) and the best mark.
 */
public class MarkReport {
    /** A from 70, B from 55, C from 40 and F below that. */
    public static String letter(int mark) {
        if (mark >= 70) {
            return "A";
        } else if (mark >= 55) {
            return "B";
        } else if (mark >= 40) {
            return "C";
        }
        return "F";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = 0;
        int passes = 0;
        int best = 0;
        int mark = in.nextInt();
        while (mark != -1) {
            if (mark < 0 || mark > 100) {
                System.out.println("Invalid mark");
            } else {
                System.out.println(mark + ": " + letter(mark));
                count++;
                if (mark >= 40) {
                    passes++;
                }
                if (mark > best) {
                    best = mark;
                }
            }
            mark = in.nextInt();
        }
        if (count == 0) {
            System.out.println("No marks");
        } else {
            System.out.println("Passed: " + passes + " of " + count);
            System.out.println("Best: " + best);
        }
    }
}
