/** The worker JVMs, their sandbox and their watchdog. */
@NullMarked
package gradekit.cli.worker;

import org.jspecify.annotations.NullMarked;
