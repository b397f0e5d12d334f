/** Checks the kit itself: the solution, the starter, the samples and the handouts. */
@NullMarked
package gradekit.cli.verify;

import org.jspecify.annotations.NullMarked;
