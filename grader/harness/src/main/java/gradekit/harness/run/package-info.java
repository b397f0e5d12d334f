/** Calls the student's code within its limits, and says in a beginner's words why a call ended badly. */
@NullMarked
package gradekit.harness.run;

import org.jspecify.annotations.NullMarked;
