/** The page on which staff review a run. Start reading at {@link ReviewServer}. */
@NullMarked
package gradekit.cli.review;

import org.jspecify.annotations.NullMarked;
