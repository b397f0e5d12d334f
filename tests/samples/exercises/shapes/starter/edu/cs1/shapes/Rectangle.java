package edu.cs1.shapes;

public class Rectangle implements Shape {
    // Add your fields here.

    public Rectangle(double width, double height) {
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
