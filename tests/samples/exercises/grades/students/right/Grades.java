// Priya N.
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;

public class Grades {
  static Map<String, Integer> book;

  public static void main(String[] args) throws IOException {
    book = readScores(new File("scores.txt"));
    System.out.println("Loaded " + book.size() + " scores.");
    try (var kb = new Scanner(System.in)) {
      String cmd;
      do {
        System.out.print("> ");
        cmd = kb.hasNextLine() ? kb.nextLine().strip() : "quit";
        System.out.println(answer(cmd.split(" ", 2)));
      } while (!cmd.equals("quit"));
    }
  }

  static String answer(String[] w) throws IOException {
    return switch (w[0] + "/" + w.length) {
      case "quit/1" -> "Bye.";
      case "average/1" -> averageLine(book);
      case "find/2" -> book.get(w[1]) == null ? "No such student: " + w[1]
          : "%s: %s (%c)".formatted(w[1], book.get(w[1]), letter(book.get(w[1])));
      case "save/2" -> {
        writeSummary(book, Path.of(w[1]));
        yield "Saved.";
      }
      default -> "Unknown command.";
    };
  }

  static String averageLine(Map<String, Integer> m) {
    return String.format(Locale.ROOT, "Average: %.1f", average(m));
  }

  public static Map<String, Integer> readScores(File f) throws FileNotFoundException {
    var m = new LinkedHashMap<String, Integer>();
    var s = new Scanner(f);
    while (s.hasNextLine()) {
      String[] parts = s.nextLine().strip().split("\\s+");
      if (parts.length == 2) m.put(parts[0], Integer.valueOf(parts[1]));
    }
    s.close();
    return m;
  }

  public static double average(Map<String, Integer> m) {
    return m.values().stream().mapToInt(i -> i).average().orElse(0);
  }

  public static char letter(int n) {
    return "FFFFFFDCBAA".charAt(Math.max(0, Math.min(10, n / 10)));
  }

  public static void writeSummary(Map<String, Integer> m, Path p) throws IOException {
    Files.write(p, List.of("Students: " + m.size(), averageLine(m)));
  }
}
