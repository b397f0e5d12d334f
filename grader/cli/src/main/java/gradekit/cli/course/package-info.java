/** What a course keeps from run to run: its settings, its staff's decisions, and the output folder. */
@NullMarked
package gradekit.cli.course;

import org.jspecify.annotations.NullMarked;
