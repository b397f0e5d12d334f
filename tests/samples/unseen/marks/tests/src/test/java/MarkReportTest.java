import static org.junit.jupiter.api.Assertions.*;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class MarkReportTest {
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
        assertEquals("82: A\nPassed: 1 of 1\nBest: 82\n", run("82\n-1\n"));
    }

    @Test
    void oneFail() {
        assertEquals("25: F\nPassed: 0 of 1\nBest: 25\n", run("25\n-1\n"));
    }

    @Test
    void middleLetters() {
        assertEquals("45: C\n60: B\nPassed: 2 of 2\nBest: 60\n", run("45\n60\n-1\n"));
    }

    @Test
    void onTheBoundaries() {
        assertEquals("40: C\n55: B\n70: A\nPassed: 3 of 3\nBest: 70\n", run("40\n55\n70\n-1\n"));
    }

    @Test
    void justBelowTheBoundaries() {
        assertEquals("39: F\n54: C\n69: B\nPassed: 2 of 3\nBest: 69\n", run("39\n54\n69\n-1\n"));
    }

    @Test
    void bestComesFirst() {
        assertEquals("88: A\n30: F\n62: B\nPassed: 2 of 3\nBest: 88\n", run("88\n30\n62\n-1\n"));
    }

    @Test
    void largerClass() {
        assertEquals("50: C\n35: F\n77: A\n64: B\n10: F\n58: B\nPassed: 4 of 6\nBest: 77\n", run("50\n35\n77\n64\n10\n58\n-1\n"));
    }

    @Test
    void lowestAndHighest() {
        assertEquals("0: F\n100: A\nPassed: 1 of 2\nBest: 100\n", run("0\n100\n-1\n"));
    }

    @Test
    void tooHigh() {
        assertEquals("60: B\nInvalid mark\n45: C\nPassed: 2 of 2\nBest: 60\n", run("60\n120\n45\n-1\n"));
    }

    @Test
    void negative() {
        assertEquals("Invalid mark\n52: C\nPassed: 1 of 1\nBest: 52\n", run("-5\n52\n-1\n"));
    }

    @Test
    void noValidMarks() {
        assertEquals("No marks\n", run("-1\n"));
    }
}
