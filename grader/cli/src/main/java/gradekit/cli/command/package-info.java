/** The command line: options, printing and exit codes. No other package prints or exits. */
@NullMarked
package gradekit.cli.command;

import org.jspecify.annotations.NullMarked;
