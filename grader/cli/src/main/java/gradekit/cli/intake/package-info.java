/** Finds each student's sources in folders, archives and LMS downloads. It only reads, and unpacks only in memory. */
@NullMarked
package gradekit.cli.intake;

import org.jspecify.annotations.NullMarked;
