/** Ranks pairs of submissions by the code that they share. Start reading at {@link ClassComparison}. */
@NullMarked
package gradekit.cli.similar;

import org.jspecify.annotations.NullMarked;
