/** The pool of worker JVMs, with their sandbox, their watchdog, and retries when one is lost. */
@NullMarked
package gradekit.cli.workers;

import org.jspecify.annotations.NullMarked;
