/** The pipeline: intake, workers, score, reports. */
@NullMarked
package gradekit.cli.grading;

import org.jspecify.annotations.NullMarked;
