package trees;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the solution does with input that the handout rules out, and that the suite therefore never gives. */
class PegJumpSolutionTest {
    @Test
    void maxJumpNamesABadArgument(@TempDir Path temp) throws Exception {
        Object solver = Tree.compile("solution", temp)
                .loadClass("PegJump")
                .getConstructor()
                .newInstance();
        Method maxJump = solver.getClass().getMethod("maxJump", int[].class);

        assertThatThrownBy(() -> maxJump.invoke(solver, (Object) null)).cause().hasMessageContaining("pegLoc is null");
        assertThatThrownBy(() -> maxJump.invoke(solver, (Object) new int[] {10}))
                .cause()
                .hasMessage("hole 10 is not between 0 and 9");
        assertThatThrownBy(() -> maxJump.invoke(solver, (Object) new int[] {-1}))
                .cause()
                .hasMessage("hole -1 is not between 0 and 9");
    }
}
