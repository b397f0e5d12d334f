package edu.cs1.shapes;

import java.util.*;

public class ShapeBox<T extends Shape> {
    // Add your fields here.

    public void add(T shape) {
        throw new UnsupportedOperationException("TODO");
    }

    public int size() {
        throw new UnsupportedOperationException("TODO");
    }

    public T largest() {
        throw new UnsupportedOperationException("TODO");
    }
}
