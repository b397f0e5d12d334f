/** The checks that a rubric asks for with a key, where others are JUnit tests of the suite. */
@NullMarked
package gradekit.harness.criteria;

import org.jspecify.annotations.NullMarked;
