/** Turns outcomes and the rubric into a grade. Pure: no files, no clock. */
@NullMarked
package gradekit.cli.score;

import org.jspecify.annotations.NullMarked;
