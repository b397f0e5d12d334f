/** What grading finds and decides, as immutable records. */
@NullMarked
package gradekit.cli.result;

import org.jspecify.annotations.NullMarked;
