import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Grades {

    /** Reads names and scores, keeping the order of the file. */
    public static Map<String, Integer> readScores(File file) throws FileNotFoundException {
        throw new UnsupportedOperationException("TODO");
    }

    /** The mean score, or 0 if there are none. */
    public static double average(Map<String, Integer> scores) {
        throw new UnsupportedOperationException("TODO");
    }

    public static char letter(int score) {
        throw new UnsupportedOperationException("TODO");
    }

    /** Writes the number of students and their average, replacing any old file. */
    public static void writeSummary(Map<String, Integer> scores, Path path) throws IOException {
        throw new UnsupportedOperationException("TODO");
    }

    public static void main(String[] args) throws IOException {
        throw new UnsupportedOperationException("TODO");
    }
}
