package edu.cs1.shapes;

/** Helpers for the tests. */
final class TestShapes {
    private TestShapes() {
    }

    /** A shape that does not depend on the student's Circle or Rectangle. */
    static Shape withArea(double area) {
        return () -> area;
    }

    @SafeVarargs
    static <T extends Shape> ShapeBox<T> boxOf(T... shapes) {
        ShapeBox<T> box = new ShapeBox<>();
        for (T shape : shapes) {
            box.add(shape);
        }
        return box;
    }
}
