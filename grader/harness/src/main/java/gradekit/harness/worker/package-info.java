/** The worker JVM, and the lines of JSON in which it takes jobs from the grader and answers them. */
@NullMarked
package gradekit.harness.worker;

import org.jspecify.annotations.NullMarked;
