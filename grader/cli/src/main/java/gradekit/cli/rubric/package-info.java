/** The rubric: exercises, criteria, points and limits. */
@NullMarked
package gradekit.cli.rubric;

import org.jspecify.annotations.NullMarked;
