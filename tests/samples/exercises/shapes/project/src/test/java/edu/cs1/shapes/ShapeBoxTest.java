package edu.cs1.shapes;

import static edu.cs1.shapes.TestShapes.*;
import static org.assertj.core.api.Assertions.*;

import java.util.NoSuchElementException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ShapeBoxTest {
    private static ShapeBox<Circle> circles;

    @BeforeAll
    static void fillBox() {
        circles = boxOf(new Circle(2), new Circle(5), new Circle(1), new Circle(3));
    }

    @Test
    void sizeCountsShapes() {
        assertThat(circles.size()).isEqualTo(4);
    }

    @Test
    void findsLargestCircle() {
        Circle largest = circles.largest();
        assertThat(largest).isEqualTo(new Circle(5));
    }

    @Test
    void holdsDifferentKindsOfShape() {
        Shape rectangle = new Rectangle(4, 5);
        ShapeBox<Shape> box = boxOf(new Circle(1), withArea(15), rectangle);
        assertThat(box.largest()).isSameAs(rectangle);
    }

    @Test
    void firstShapeWinsATie() {
        Shape first = new Shape() {
            @Override
            public double area() {
                return 7;
            }
        };
        assertThat(boxOf(first, withArea(7)).largest()).isSameAs(first);
    }

    @Test
    void emptyBoxHasNoLargest() {
        ShapeBox<Shape> empty = new ShapeBox<>();
        assertThatThrownBy(empty::largest).isInstanceOf(NoSuchElementException.class);
    }
}
