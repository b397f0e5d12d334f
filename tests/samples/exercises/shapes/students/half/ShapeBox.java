// Omar S. (no Rectangle yet)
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
        throw new UnsupportedOperationException("TODO");
    }
}
