package edu.cs1.shapes;

import static org.assertj.core.api.Assertions.*;

import org.junit.jupiter.api.Test;

/** Rules that every shape must follow. */
abstract class AbstractShapeTest {
    /** Makes a shape whose lengths are all proportional to size. */
    abstract Shape create(double size);

    @Test
    void doublingTheSizeQuadruplesTheArea() {
        assertThat(create(6).area()).isCloseTo(4 * create(3).area(), within(1e-9));
    }

    @Test
    void sizeMustBePositive() {
        assertThatThrownBy(() -> create(0)).isInstanceOf(IllegalArgumentException.class);
        assertThatIllegalArgumentException().isThrownBy(() -> create(-1));
    }

    @Test
    void equalWhenSizesMatch() {
        assertThat(create(2))
            .isEqualTo(create(2))
            .hasSameHashCodeAs(create(2))
            .isNotEqualTo(create(3))
            .isNotEqualTo("a string");
    }
}
