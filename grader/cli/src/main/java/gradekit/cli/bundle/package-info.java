/** Packs the kit for others: the students' handout, and the Gradescope autograder. */
@NullMarked
package gradekit.cli.bundle;

import org.jspecify.annotations.NullMarked;
