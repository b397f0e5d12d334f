/** Makes an assignment's folder, from an example or from an instructor's own project. */
@NullMarked
package gradekit.cli.create;

import org.jspecify.annotations.NullMarked;
