/** Reads files as people really save them, and says what is wrong when it cannot. */
@NullMarked
package gradekit.cli.input;

import org.jspecify.annotations.NullMarked;
