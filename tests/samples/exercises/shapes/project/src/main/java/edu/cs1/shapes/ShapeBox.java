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
            throw new NoSuchElementException("The box is empty");
        }
        T best = shapes.get(0);
        for (T shape : shapes) {
            if (shape.isLargerThan(best)) {
                best = shape;
            }
        }
        return best;
    }
}
