/** Finds each student's sources in folders and archives. It only reads, and unpacks only in memory. */
@NullMarked
package gradekit.cli.intake;

import org.jspecify.annotations.NullMarked;
