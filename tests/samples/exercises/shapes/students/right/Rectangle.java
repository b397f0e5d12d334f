// Priya N.
package edu.cs1.shapes;

public record Rectangle(double w, double h) implements Shape {
  public Rectangle {
    if (Math.min(w, h) <= 0) throw new IllegalArgumentException(w + " by " + h);
  }

  public double area() { return h * w; }

  public String toString() { return String.format("Rectangle(%s x %s)", w, h); }
}
