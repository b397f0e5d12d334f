package gradekit.cli.review;

import java.util.Map;

/**
 * What surrounds each page.
 *
 * @param query the student and the filter that the page is for
 * @param lastChange what undo would take back; empty if nothing
 * @param retry the fields of a change that has met a conflict, to send again
 */
public record Frame(
        String grader, String query, String lastChange, String notice, String retryAction, Map<String, String> retry) {}
