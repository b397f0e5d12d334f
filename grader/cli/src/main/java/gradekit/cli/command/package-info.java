/** Arguments, wiring, progress and exit codes. It is the only package that prints or exits. */
@NullMarked
package gradekit.cli.command;

import org.jspecify.annotations.NullMarked;
