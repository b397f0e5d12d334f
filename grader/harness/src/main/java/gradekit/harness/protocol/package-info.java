/** What the grader and its workers say to each other: one line of JSON at a time. */
@NullMarked
package gradekit.harness.protocol;

import org.jspecify.annotations.NullMarked;
