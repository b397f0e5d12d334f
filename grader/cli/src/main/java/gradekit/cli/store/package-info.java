/** The output folder, which is written so that nothing is ever lost. */
@NullMarked
package gradekit.cli.store;

import org.jspecify.annotations.NullMarked;
