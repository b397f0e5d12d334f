import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import uk.org.webcompere.systemstubs.jupiter.SystemStub;
import uk.org.webcompere.systemstubs.jupiter.SystemStubsExtension;
import uk.org.webcompere.systemstubs.stream.SystemIn;
import uk.org.webcompere.systemstubs.stream.SystemOut;

/** A few things that Queens must do. The hidden checks ask for more, so add tests of your own. */
@ExtendWith(SystemStubsExtension.class)
class QueensPracticeTest {

    // While a test runs, these two stand in for the keyboard and the screen.
    @SystemStub
    private final SystemIn in = new SystemIn(Keyboard.INSTANCE);

    @SystemStub
    private final SystemOut screen = new SystemOut();

    @Test
    void aQueenAttacksHerRowAndColumn() {
        Queens queens = new Queens(4);
        queens.setQueen(0, 1);

        assertFalse(queens.legal(0, 3), "(0, 3) is in the queen's row");
        assertFalse(queens.legal(2, 1), "(2, 1) is in the queen's column");
        assertTrue(queens.legal(1, 3), "no queen attacks (1, 3)");
    }

    @Test
    void aQueenAttacksHerDiagonals() {
        Queens queens = new Queens(4);
        queens.setQueen(0, 1);

        assertFalse(queens.legal(2, 3), "(2, 3) is two squares down and right of the queen");
        assertTrue(queens.legal(2, 0), "no queen attacks (2, 0)");
    }

    @Test
    void aQueenChangesWhatDisplayShows() {
        Queens queens = new Queens(4);
        queens.display();
        String empty = screen.getText();

        screen.clear();
        queens.setQueen(0, 1);
        queens.display();

        assertNotEquals(empty, screen.getText(), "the board looks the same with a queen on it");
    }

    @Test
    void mainPlaysUntilTheUserHasHadEnough() {
        // Size 4; a queen in row 0, column 1; give up; no new board.
        Keyboard.INSTANCE.type("4", "0", "1", "-1", "n");

        Queens.main(new String[0]);

        assertTrue(Keyboard.INSTANCE.isUsedUp(), "main ended before it had read all five lines");
        assertTrue(screen.getText().lines().count() >= 4, "main did not show the four rows of the board");
    }
}
