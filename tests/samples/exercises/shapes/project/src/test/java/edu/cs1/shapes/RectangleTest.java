package edu.cs1.shapes;

import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RectangleTest extends AbstractShapeTest {
    @Override
    Shape create(double size) {
        return new Rectangle(size, 2 * size);
    }

    static Stream<Arguments> rectangles() {
        return Stream.of(
            arguments(new Rectangle(2, 3), 6.0),
            arguments(new Rectangle(1, 1), 1.0),
            arguments(new Rectangle(0.5, 8), 4.0));
    }

    @ParameterizedTest
    @MethodSource("rectangles")
    void areaIsWidthTimesHeight(Rectangle rectangle, double expected) {
        assertEquals(expected, rectangle.area(), 1e-9);
    }

    @Test
    void turnedRectangleIsDifferent() {
        assertNotEquals(new Rectangle(2, 3), new Rectangle(3, 2));
    }

    @Test
    void toStringShowsSides() {
        assertEquals("Rectangle(2.0 x 3.0)", new Rectangle(2, 3).toString());
    }
}
