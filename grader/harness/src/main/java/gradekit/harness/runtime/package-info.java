/** What the student's code meets while it runs: the step meter, a console, and stand-ins for dialogs. */
@NullMarked
package gradekit.harness.runtime;

import org.jspecify.annotations.NullMarked;
