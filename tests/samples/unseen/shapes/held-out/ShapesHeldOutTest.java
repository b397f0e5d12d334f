import static org.junit.jupiter.api.Assertions.*;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class ShapesHeldOutTest {
    private String run(String input) {
        InputStream oldIn = System.in;
        PrintStream oldOut = System.out;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input.getBytes()));
        System.setOut(new PrintStream(out));
        try {
            Shapes.main(new String[0]);
        } finally {
            System.setIn(oldIn);
            System.setOut(oldOut);
        }
        return out.toString().replace("\r\n", "\n");
    }

    @Test
    void tinyBox() {
        assertEquals("**\n**\n", run("box 2\n"));
    }

    @Test
    void smallBox() {
        assertEquals("****\n*  *\n*  *\n****\n", run("box 4\n"));
    }

    @Test
    void largeBox() {
        assertEquals("*****\n*   *\n*   *\n*   *\n*****\n", run("box 5\n"));
    }

    @Test
    void tinyPyramid() {
        assertEquals("*\n", run("pyramid 1\n"));
    }

    @Test
    void smallPyramid() {
        assertEquals("   *\n  ***\n *****\n*******\n", run("pyramid 4\n"));
    }

    @Test
    void largePyramid() {
        assertEquals("     *\n    ***\n   *****\n  *******\n *********\n***********\n", run("pyramid 6\n"));
    }

    @Test
    void capitalsAreAccepted() {
        assertEquals(" *\n***\n", run("Pyramid 2\n"));
    }

    @Test
    void zeroSize() {
        assertEquals("Size must be positive\n", run("pyramid 0\n"));
    }

    @Test
    void negativeSize() {
        assertEquals("Size must be positive\n", run("box -7\n"));
    }

    @Test
    void unknownShape() {
        assertEquals("Unknown shape: star\n", run("star 5\n"));
    }
}
