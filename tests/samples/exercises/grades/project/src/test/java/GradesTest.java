import static org.junit.jupiter.api.Assertions.*;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradesTest {
    @TempDir
    Path folder;

    @Test
    void readsScoresInFileOrder() throws IOException {
        Path file = Files.writeString(folder.resolve("class.txt"), "Zoe 61\nAl 100\nMo 7\n");
        Map<String, Integer> scores = Grades.readScores(file.toFile());
        assertEquals(Map.of("Zoe", 61, "Al", 100, "Mo", 7), scores);
        assertIterableEquals(List.of("Zoe", "Al", "Mo"), scores.keySet());
    }

    @Test
    void skipsBlankLines() throws IOException {
        Path file = Files.writeString(folder.resolve("gaps.txt"), "Zoe 61\n\nAl 100\n");
        assertEquals(2, Grades.readScores(file.toFile()).size());
    }

    @Test
    void missingFileIsReported() {
        File missing = folder.resolve("nothing.txt").toFile();
        assertThrows(FileNotFoundException.class, () -> Grades.readScores(missing));
    }

    @Test
    void averageKeepsTheFraction() {
        assertEquals(73.667, Grades.average(Map.of("Al", 100, "Mo", 50, "Zoe", 71)), 0.001);
    }

    @Test
    void averageOfNothingIsZero() {
        assertEquals(0.0, Grades.average(Map.of()));
    }

    @ParameterizedTest
    @CsvSource({"100, A", "90, A", "89, B", "80, B", "70, C", "60, D", "59, F"})
    void lettersFollowTheScale(int score, char expected) {
        assertEquals(expected, Grades.letter(score));
    }

    @Test
    void writesSummary() throws IOException {
        Path summary = folder.resolve("summary.txt");
        Grades.writeSummary(Map.of("Al", 90, "Mo", 75), summary);
        assertEquals(List.of("Students: 2", "Average: 82.5"), Files.readAllLines(summary));
    }
}
