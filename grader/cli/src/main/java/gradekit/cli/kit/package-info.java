/** Checks an assignment, and packs it as the students' handout and as the Gradescope autograder. */
@NullMarked
package gradekit.cli.kit;

import org.jspecify.annotations.NullMarked;
