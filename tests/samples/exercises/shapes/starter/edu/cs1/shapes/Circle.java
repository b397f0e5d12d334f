package edu.cs1.shapes;

public class Circle implements Shape {
    // Add your fields here.

    public Circle(double radius) {
        throw new UnsupportedOperationException("TODO");
    }

    @Override
    public double area() {
        throw new UnsupportedOperationException("TODO");
    }

    @Override
    public boolean equals(Object other) {
        throw new UnsupportedOperationException("TODO");
    }

    @Override
    public int hashCode() {
        throw new UnsupportedOperationException("TODO");
    }

    @Override
    public String toString() {
        throw new UnsupportedOperationException("TODO");
    }
}
