/** Runs a student's code within its limits, at a stubbed terminal. Start reading at {@link Session}. */
@NullMarked
package gradekit.harness.run;

import org.jspecify.annotations.NullMarked;
