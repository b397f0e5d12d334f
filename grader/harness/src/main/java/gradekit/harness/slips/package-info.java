/** Looks for small edits that make a student's program work. Start reading at {@link SlipSearch}. */
@NullMarked
package gradekit.harness.slips;

import org.jspecify.annotations.NullMarked;
