import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void oneWord() {
        assertEquals(1, Words.countWords("hello"));
    }

    @Test
    void sentence() {
        assertEquals(4, Words.countWords("the cat sat down"));
    }

    @Test
    void extraSpaces() {
        assertEquals(2, Words.countWords("  good   morning "));
    }

    @Test
    void noWords() {
        assertEquals(0, Words.countWords(""));
    }

    @Test
    void twoNames() {
        assertEquals("Patel, Mina", Words.surnameFirst("Mina Patel"));
    }

    @Test
    void middleNames() {
        assertEquals("Cole, Ann Marie", Words.surnameFirst("Ann Marie Cole"));
    }

    @Test
    void singleName() {
        assertEquals("Plato", Words.surnameFirst("Plato"));
    }

    @Test
    void severalRuns() {
        assertEquals("a3b2c4", Words.compress("aaabbcccc"));
    }

    @Test
    void noRepeats() {
        assertEquals("c1a1t1", Words.compress("cat"));
    }

    @Test
    void letterComesBack() {
        assertEquals("a2b1a3", Words.compress("aabaaa"));
    }

    @Test
    void shortestInputs() {
        assertEquals("", Words.compress(""));
        assertEquals("z1", Words.compress("z"));
    }
}
