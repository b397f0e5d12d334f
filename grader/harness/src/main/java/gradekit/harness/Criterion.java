package gradekit.harness;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/** Makes a JUnit test, or every test in a class, a check that counts towards a criterion of the rubric. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(CheckExtension.class)
public @interface Criterion {

    /** The criterion's id: its exercise, a dot and a name. */
    String value();
}
