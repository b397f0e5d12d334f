import static org.junit.jupiter.api.Assertions.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import uk.org.webcompere.systemstubs.jupiter.SystemStub;
import uk.org.webcompere.systemstubs.jupiter.SystemStubsExtension;
import uk.org.webcompere.systemstubs.stream.SystemIn;
import uk.org.webcompere.systemstubs.stream.SystemOut;
import uk.org.webcompere.systemstubs.stream.input.LinesAltStream;

/** Runs the whole program on the scores.txt in the project folder. */
@ExtendWith(SystemStubsExtension.class)
class ConsoleTest {
    @SystemStub
    private SystemIn keyboard;

    @SystemStub
    private SystemOut screen;

    private void type(String... lines) throws IOException {
        keyboard.setInputStream(new LinesAltStream(lines));
        Grades.main(new String[0]);
    }

    private void assertPrinted(String expected) {
        assertTrue(screen.getText().contains(expected),
            "Expected \"" + expected + "\" in:\n" + screen.getText());
    }

    @Test
    void loadsAndQuits() throws IOException {
        type("quit");
        assertEquals(List.of("Loaded 5 scores.", "> Bye."), screen.getLines().toList());
    }

    @Test
    void printsAverage() throws IOException {
        type("average", "quit");
        assertPrinted("Average: 78.4");
    }

    @Test
    void findsStudents() throws IOException {
        type("find Ada", "find Dev", "quit");
        assertPrinted("Ada: 95 (A)");
        assertPrinted("Dev: 57 (F)");
    }

    @Test
    void reportsUnknownStudent() throws IOException {
        type("find Zed", "quit");
        assertPrinted("No such student: Zed");
    }

    @Test
    void survivesUnknownCommandAndEndOfInput() throws IOException {
        type("dance");
        assertPrinted("Unknown command.");
        assertPrinted("Bye.");
    }

    @Test
    void savesSummary(@TempDir Path folder) throws IOException {
        Path summary = folder.resolve("summary.txt");
        type("save " + summary, "quit");
        assertPrinted("Saved.");
        assertEquals(List.of("Students: 5", "Average: 78.4"), Files.readAllLines(summary));
    }
}
