package trees;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import uk.org.webcompere.systemstubs.stream.SystemIn;
import uk.org.webcompere.systemstubs.stream.SystemOut;

/** What the solution does with input that the handouts rule out, and that the suite therefore never gives. */
class SolutionTest {

    @TempDir
    static Path temp;

    private static ClassLoader solution;

    @BeforeAll
    static void compile() throws IOException {
        solution = Tree.compile("solution", temp);
    }

    @Test
    void maxJumpNamesABadArgument() throws Exception {
        Object solver = solution.loadClass("PegJump").getConstructor().newInstance();
        Method maxJump = solver.getClass().getMethod("maxJump", int[].class);

        assertThatThrownBy(() -> maxJump.invoke(solver, (Object) null)).cause().hasMessageContaining("pegLoc is null");
        assertThatThrownBy(() -> maxJump.invoke(solver, (Object) new int[] {10}))
                .cause()
                .hasMessage("hole 10 is not between 0 and 9");
        assertThatThrownBy(() -> maxJump.invoke(solver, (Object) new int[] {-1}))
                .cause()
                .hasMessage("hole -1 is not between 0 and 9");
    }

    @Test
    void queensIsPoliteAboutWordsHugeBoardsAndTheEndOfInput() throws Exception {
        Method main = solution.loadClass("Queens").getMethod("main", String[].class);
        SystemOut screen = new SystemOut();

        screen.execute(() ->
                new SystemIn("four", "1001", "1000").execute(() -> main.invoke(null, (Object) new String[0])));

        assertThat(screen.getText())
                .containsSubsequence(
                        "four is not a whole number", "must be from 1 to 1000", "Row", "The input has ended.");
    }
}
