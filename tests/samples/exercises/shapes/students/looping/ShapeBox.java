// Lena K.
package edu.cs1.shapes;

import java.util.*;

public class ShapeBox<T extends Shape> {
    private final List<T> shapes = new ArrayList<>();

    public void add(T shape) {
        shapes.add(shape);
    }

    public int size() {
        return shapes.size();
    }

    public T largest() {
        if (shapes.isEmpty()) {
            throw new NoSuchElementException();
        }
        T best = shapes.get(0);
        int i = 1;
        while (i < shapes.size()) {
            T next = shapes.get(i);
            if (next.area() > best.area()) {
                best = next;
                i++;
            } else if (next.area() < best.area()) {
                i++;
            }
        }
        return best;
    }
}
