package trees;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import uk.org.webcompere.systemstubs.stream.SystemIn;
import uk.org.webcompere.systemstubs.stream.SystemOut;

/** What the solution does with input that the handout rules out, and that the suite therefore never gives. */
class QueensSolutionTest {

    @Test
    void queensIsPoliteAboutWordsHugeBoardsAndTheEndOfInput(@TempDir Path temp) throws Exception {
        Method main = Tree.compile("solution", temp).loadClass("Queens").getMethod("main", String[].class);
        SystemOut screen = new SystemOut();

        screen.execute(() ->
                new SystemIn("four", "1001", "1000").execute(() -> main.invoke(null, (Object) new String[0])));

        assertThat(screen.getText())
                .containsSubsequence(
                        "four is not a whole number", "must be from 1 to 1000", "Row", "The input has ended.");
    }
}
