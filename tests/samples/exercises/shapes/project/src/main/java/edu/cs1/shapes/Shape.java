package edu.cs1.shapes;

/** A flat figure. Supplied: do not change this file. */
public interface Shape {
    double area();

    default boolean isLargerThan(Shape other) {
        return area() > other.area();
    }
}
