import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class PlaylistTest {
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
        Playlist list = of("Rain");
        assertSongs(list, "Rain");
    }

    @Test
    void addSeveral() {
        Playlist list = of("Rain", "Gold", "Home", "Blue");
        assertSongs(list, "Rain", "Gold", "Home", "Blue");
    }

    @Test
    void indexOutOfRange() {
        Playlist list = of("Rain", "Gold");
        assertNull(list.get(2));
        assertNull(list.get(-1));
    }

    @Test
    void getLeavesListAlone() {
        Playlist list = of("Rain", "Gold", "Home");
        assertEquals("Home", list.get(2));
        assertEquals("Rain", list.get(0));
    }

    @Test
    void removeFirst() {
        Playlist list = of("Rain", "Gold", "Home");
        assertTrue(list.remove("Rain"));
        assertSongs(list, "Gold", "Home");
    }

    @Test
    void removeMiddle() {
        Playlist list = of("Rain", "Gold", "Home", "Blue");
        assertTrue(list.remove("Home"));
        assertSongs(list, "Rain", "Gold", "Blue");
    }

    @Test
    void removeLast() {
        Playlist list = of("Rain", "Gold");
        assertTrue(list.remove("Gold"));
        assertSongs(list, "Rain");
    }

    @Test
    void removeMissing() {
        Playlist list = of("Rain", "Gold");
        assertFalse(list.remove("Blue"));
        assertSongs(list, "Rain", "Gold");
    }

    @Test
    void removeOneOfTwo() {
        Playlist list = of("Rain", "Gold", "Home", "Gold");
        assertTrue(list.remove("Gold"));
        assertSongs(list, "Rain", "Home", "Gold");
    }

    @Test
    void addAfterEmptying() {
        Playlist list = of("Rain");
        assertTrue(list.remove("Rain"));
        list.add("Gold");
        assertSongs(list, "Gold");
    }
}
