import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class WordsHeldOutTest {
    @Test
    void oneWord() {
        assertEquals(1, Words.countWords("I"));
    }

    @Test
    void sentence() {
        assertEquals(3, Words.countWords("we like Java"));
    }

    @Test
    void extraSpaces() {
        assertEquals(3, Words.countWords(" one  two  three  "));
    }

    @Test
    void noWords() {
        assertEquals(0, Words.countWords("   "));
    }

    @Test
    void twoNames() {
        assertEquals("Reed, Tom", Words.surnameFirst("Tom Reed"));
    }

    @Test
    void middleNames() {
        assertEquals("Diaz, Jo Luis Paul", Words.surnameFirst("Jo Luis Paul Diaz"));
    }

    @Test
    void singleName() {
        assertEquals("Homer", Words.surnameFirst("Homer"));
    }

    @Test
    void severalRuns() {
        assertEquals("x2y5", Words.compress("xxyyyyy"));
    }

    @Test
    void noRepeats() {
        assertEquals("o1k1", Words.compress("ok"));
    }

    @Test
    void letterComesBack() {
        assertEquals("n1o2n1", Words.compress("noon"));
    }

    @Test
    void shortestInputs() {
        assertEquals("", Words.compress(""));
        assertEquals("q2", Words.compress("qq"));
    }
}
