// Tom B.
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
        for (int i = 1; i < shapes.size(); i++) {
            // bigger than the one before, so it is the biggest
            if (shapes.get(i).area() > shapes.get(i - 1).area()) {
                best = shapes.get(i);
            }
        }
        return best;
    }
}
