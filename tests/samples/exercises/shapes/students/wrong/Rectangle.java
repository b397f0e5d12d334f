// Tom B.
package edu.cs1.shapes;

public class Rectangle implements Shape {
    private final double width, height;

    public Rectangle(double width, double height) {
        if (width <= 0 || height <= 0) {
            throw new IllegalArgumentException("Sides must be positive");
        }
        this.width = width;
        this.height = height;
    }

    @Override
    public double area() {
        return width * height;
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
        return "Rectangle(" + width + " x " + height + ")";
    }
}
