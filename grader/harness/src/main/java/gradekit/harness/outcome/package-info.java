/** What a check found, as plain data. Reports word it last. */
@NullMarked
package gradekit.harness.outcome;

import org.jspecify.annotations.NullMarked;
