/** Turns grades into text, HTML, JSON and CSV. Students' text stays text in all of them. */
@NullMarked
package gradekit.cli.report;

import org.jspecify.annotations.NullMarked;
