/** The rubric: exercises, criteria, points and limits. Maven and {@code grade.sh} both read it here. */
@NullMarked
package gradekit.harness.rubric;

import org.jspecify.annotations.NullMarked;
