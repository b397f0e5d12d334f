/** The way from a download to reports and an upload. Start reading at {@link Pipeline}. */
@NullMarked
package gradekit.cli.grading;

import org.jspecify.annotations.NullMarked;
