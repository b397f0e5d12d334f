/** Turns outcomes, the rubric and staff's decisions into a grade. It touches no file and no clock. */
@NullMarked
package gradekit.cli.score;

import org.jspecify.annotations.NullMarked;
