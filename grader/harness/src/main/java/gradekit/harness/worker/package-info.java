/** The worker JVM: it takes jobs on its standard input, runs the suite, and answers on its standard output. */
@NullMarked
package gradekit.harness.worker;

import org.jspecify.annotations.NullMarked;
