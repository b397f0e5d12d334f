/** What a suite is written with: mark a test with {@link Criterion}, and reach the student's code by {@link Program}. */
@NullMarked
package gradekit.harness;

import org.jspecify.annotations.NullMarked;
