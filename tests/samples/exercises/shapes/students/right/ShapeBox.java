// Priya N.
package edu.cs1.shapes;

import java.util.Iterator;
import java.util.LinkedList;

public class ShapeBox<S extends Shape> {
  private LinkedList<S> items = new LinkedList<S>();

  public void add(S s) { items.addLast(s); }

  public int size() { return items.size(); }

  public S largest() {
    Iterator<S> it = items.iterator();
    S winner = it.next(); // throws NoSuchElementException when empty
    while (it.hasNext()) {
      S s = it.next();
      winner = s.area() > winner.area() ? s : winner;
    }
    return winner;
  }
}
