/** A singly linked list of song titles. */
public class Playlist {
    private static class Node {
        String title;
        Node next;

        Node(String title) {
            this.title = title;
        }
    }

    private Node head;
    private int size;

    /** Adds a song at the end. */
    public void add(String title) {
        Node node = new Node(title);
        if (head == null) {
            head = node;
        } else {
            Node last = head;
            while (last.next != null) {
                last = last.next;
            }
            last.next = node;
        }
        size++;
    }

    /** Returns the song at an index counted from 0, or null if there is none. */
    public String get(int index) {
        if (index < 0 || index >= size) {
            return null;
        }
        Node current = head;
        for (int i = 0; i < index; i++) {
            current = current.next;
        }
        return current.title;
    }

    /** Removes the first song with this title, and says whether there was one. */
    public boolean remove(String title) {
        Node previous = null;
        Node current = head;
        while (current != null && !current.title.equals(title)) {
            previous = current;
            current = current.next;
        }
        if (current == null) {
            return false;
        }
        if (previous == null) {
            head = current.next;
        } else {
            previous.next = current.next;
        }
        size--;
        return true;
    }

    public int size() {
        return size;
    }
}
