// Priya N.
package edu.cs1.shapes;

public record Circle(double r) implements Shape {
  public Circle {
    if (!(r > 0)) throw new IllegalArgumentException("r = " + r);
  }

  public double area() { return Math.pow(r, 2) * Math.PI; }

  public String toString() { return String.format("Circle(%s)", r); }
}
