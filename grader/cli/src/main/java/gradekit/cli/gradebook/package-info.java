/** Reads an LMS's gradebook export or a roster, matches it with the class, and fills it in for upload. */
@NullMarked
package gradekit.cli.gradebook;

import org.jspecify.annotations.NullMarked;
