/** What a course keeps from one run to the next: its settings, its staff's decisions, and the last results. */
@NullMarked
package gradekit.cli.course;

import org.jspecify.annotations.NullMarked;
