import static org.junit.jupiter.api.Assertions.*;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class MarkReportHeldOutTest {
    private String run(String input) {
        InputStream oldIn = System.in;
        PrintStream oldOut = System.out;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input.getBytes()));
        System.setOut(new PrintStream(out));
        try {
            MarkReport.main(new String[0]);
        } finally {
            System.setIn(oldIn);
            System.setOut(oldOut);
        }
        return out.toString().replace("\r\n", "\n");
    }

    @Test
    void oneGoodMark() {
        assertEquals("91: A\nPassed: 1 of 1\nBest: 91\n", run("91\n-1\n"));
    }

    @Test
    void oneFail() {
        assertEquals("12: F\nPassed: 0 of 1\nBest: 12\n", run("12\n-1\n"));
    }

    @Test
    void middleLetters() {
        assertEquals("48: C\n66: B\nPassed: 2 of 2\nBest: 66\n", run("48\n66\n-1\n"));
    }

    @Test
    void onTheBoundaries() {
        assertEquals("70: A\n40: C\n55: B\nPassed: 3 of 3\nBest: 70\n", run("70\n40\n55\n-1\n"));
    }

    @Test
    void justBelowTheBoundaries() {
        assertEquals("69: B\n54: C\n39: F\nPassed: 2 of 3\nBest: 69\n", run("69\n54\n39\n-1\n"));
    }

    @Test
    void bestComesFirst() {
        assertEquals("75: A\n20: F\n50: C\n61: B\nPassed: 3 of 4\nBest: 75\n", run("75\n20\n50\n61\n-1\n"));
    }

    @Test
    void largerClass() {
        assertEquals("33: F\n47: C\n95: A\n18: F\n72: A\nPassed: 3 of 5\nBest: 95\n", run("33\n47\n95\n18\n72\n-1\n"));
    }

    @Test
    void lowestAndHighest() {
        assertEquals("100: A\n0: F\n43: C\nPassed: 2 of 3\nBest: 100\n", run("100\n0\n43\n-1\n"));
    }

    @Test
    void tooHigh() {
        assertEquals("Invalid mark\n73: A\nPassed: 1 of 1\nBest: 73\n", run("101\n73\n-1\n"));
    }

    @Test
    void negative() {
        assertEquals("67: B\nInvalid mark\n31: F\nPassed: 1 of 2\nBest: 67\n", run("67\n-20\n31\n-1\n"));
    }

    @Test
    void noValidMarks() {
        assertEquals("Invalid mark\nNo marks\n", run("250\n-1\n"));
    }
}
