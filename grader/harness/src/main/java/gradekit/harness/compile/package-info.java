/** Finds the files that make up an exercise, and compiles them in memory. */
@NullMarked
package gradekit.harness.compile;

import org.jspecify.annotations.NullMarked;
