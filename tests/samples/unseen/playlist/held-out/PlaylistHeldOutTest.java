import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class PlaylistHeldOutTest {
    private Playlist of(String... titles) {
        Playlist list = new Playlist();
        for (String title : titles) {
            list.add(title);
        }
        return list;
    }

    private void assertSongs(Playlist list, String... titles) {
        assertEquals(titles.length, list.size());
        for (int i = 0; i < titles.length; i++) {
            assertEquals(titles[i], list.get(i));
        }
    }

    @Test
    void addOne() {
        Playlist list = of("Echo");
        assertSongs(list, "Echo");
    }

    @Test
    void addSeveral() {
        Playlist list = of("Echo", "Wild", "Alone");
        assertSongs(list, "Echo", "Wild", "Alone");
    }

    @Test
    void indexOutOfRange() {
        Playlist list = of("Echo", "Wild", "Alone");
        assertNull(list.get(3));
        assertNull(list.get(-2));
    }

    @Test
    void getLeavesListAlone() {
        Playlist list = of("Echo", "Wild");
        assertEquals("Wild", list.get(1));
        assertEquals("Echo", list.get(0));
    }

    @Test
    void removeFirst() {
        Playlist list = of("Echo", "Wild");
        assertTrue(list.remove("Echo"));
        assertSongs(list, "Wild");
    }

    @Test
    void removeMiddle() {
        Playlist list = of("Echo", "Wild", "Alone", "Fire", "Sky");
        assertTrue(list.remove("Fire"));
        assertSongs(list, "Echo", "Wild", "Alone", "Sky");
    }

    @Test
    void removeLast() {
        Playlist list = of("Echo", "Wild", "Alone");
        assertTrue(list.remove("Alone"));
        assertSongs(list, "Echo", "Wild");
    }

    @Test
    void removeMissing() {
        Playlist list = of("Echo");
        assertFalse(list.remove("Sky"));
        assertSongs(list, "Echo");
    }

    @Test
    void removeOneOfTwo() {
        Playlist list = of("Echo", "Wild", "Echo");
        assertTrue(list.remove("Echo"));
        assertSongs(list, "Wild", "Echo");
    }

    @Test
    void addAfterEmptying() {
        Playlist list = of("Sky");
        assertTrue(list.remove("Sky"));
        list.add("Fire");
        assertSongs(list, "Fire");
    }
}
