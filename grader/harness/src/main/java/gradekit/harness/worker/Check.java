package gradekit.harness.worker;

import org.apache.commons.lang3.StringUtils;

/**
 * One test method of the suite.
 *
 * @param criterion empty if it has none
 * @param plain whether it calls the student's classes directly
 */
public record Check(String id, String title, String criterion, boolean plain) {
    /** Returns the top-level class that it is in. */
    public String testClass() {
        return StringUtils.substringBefore(StringUtils.substringBefore(id, '#'), '$');
    }
}
