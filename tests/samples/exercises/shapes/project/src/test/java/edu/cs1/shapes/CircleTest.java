package edu.cs1.shapes;

import static org.assertj.core.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CircleTest extends AbstractShapeTest {
    @Override
    Shape create(double size) {
        return new Circle(size);
    }

    @Test
    void areaIsPiRSquared() {
        assertThat(new Circle(3).area()).isCloseTo(28.2743, within(1e-4));
    }

    @Test
    void toStringShowsRadius() {
        assertThat(new Circle(2)).hasToString("Circle(2.0)");
    }
}
