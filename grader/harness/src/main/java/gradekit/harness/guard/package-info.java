/** Rewrites the student's classes and loads them, so that they count their steps and reach only what is allowed. */
@NullMarked
package gradekit.harness.guard;

import org.jspecify.annotations.NullMarked;
