import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Grades {

    /** Reads names and scores, keeping the order of the file. */
    public static Map<String, Integer> readScores(File file) throws FileNotFoundException {
        Map<String, Integer> scores = new LinkedHashMap<>();
        try (Scanner in = new Scanner(file)) {
            while (in.hasNext()) {
                scores.put(in.next(), in.nextInt());
            }
        }
        return scores;
    }

    /** The mean score, or 0 if there are none. */
    public static double average(Map<String, Integer> scores) {
        if (scores.isEmpty()) {
            return 0;
        }
        double total = 0;
        for (int score : scores.values()) {
            total += score;
        }
        return total / scores.size();
    }

    public static char letter(int score) {
        if (score >= 90) return 'A';
        if (score >= 80) return 'B';
        if (score >= 70) return 'C';
        if (score >= 60) return 'D';
        return 'F';
    }

    /** Writes the number of students and their average, replacing any old file. */
    public static void writeSummary(Map<String, Integer> scores, Path path) throws IOException {
        try (PrintWriter out = new PrintWriter(path.toFile())) {
            out.println("Students: " + scores.size());
            out.printf(Locale.US, "Average: %.1f%n", average(scores));
        }
    }

    public static void main(String[] args) throws IOException {
        Map<String, Integer> scores = readScores(new File("scores.txt"));
        System.out.println("Loaded " + scores.size() + " scores.");
        Scanner keyboard = new Scanner(System.in);
        System.out.print("> ");
        while (keyboard.hasNextLine()) {
            String line = keyboard.nextLine().trim();
            if (line.equals("quit")) {
                break;
            } else if (line.equals("average")) {
                System.out.printf(Locale.US, "Average: %.1f%n", average(scores));
            } else if (line.startsWith("find ")) {
                String name = line.substring(5);
                if (scores.containsKey(name)) {
                    int score = scores.get(name);
                    System.out.println(name + ": " + score + " (" + letter(score) + ")");
                } else {
                    System.out.println("No such student: " + name);
                }
            } else if (line.startsWith("save ")) {
                writeSummary(scores, Path.of(line.substring(5)));
                System.out.println("Saved.");
            } else {
                System.out.println("Unknown command.");
            }
            System.out.print("> ");
        }
        System.out.println("Bye.");
    }
}
