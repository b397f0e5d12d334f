/** Links plain JUnit tests, which call the solution's classes directly, to a student's classes. Start reading at {@link Linker}. */
@NullMarked
package gradekit.harness.plain;

import org.jspecify.annotations.NullMarked;
