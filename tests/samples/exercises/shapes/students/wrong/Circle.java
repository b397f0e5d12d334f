// Tom B.
package edu.cs1.shapes;

public class Circle implements Shape {
    private final double radius;

    public Circle(double radius) {
        if (radius <= 0) {
            throw new IllegalArgumentException("Radius must be positive");
        }
        this.radius = radius;
    }

    @Override
    public double area() {
        return Math.PI * radius * radius;
    }

    @Override
    public boolean equals(Object other) {
        // shapes are equal when they are the same size
        if (other instanceof Shape) {
            return area() == ((Shape) other).area();
        }
        return false;
    }

    @Override
    public int hashCode() {
        return (int) area();
    }

    @Override
    public String toString() {
        return "Circle(" + radius + ")";
    }
}
