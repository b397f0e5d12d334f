/** Reads an LMS's download and export, and writes what goes back. Each {@link Lms} is one class. */
@NullMarked
package gradekit.cli.lms;

import org.jspecify.annotations.NullMarked;
