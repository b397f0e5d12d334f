/** Reads text and TOML files as people really save them, and says what is wrong when it cannot. */
@NullMarked
package gradekit.harness.input;

import org.jspecify.annotations.NullMarked;
