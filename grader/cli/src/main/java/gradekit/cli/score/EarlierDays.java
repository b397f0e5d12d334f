package gradekit.cli.score;

import java.util.List;

/**
 * How many days a student was late with the term's earlier assignments.
 *
 * @param known the sum for those that can tell
 * @param unknown why each of the others cannot
 */
public record EarlierDays(long known, List<String> unknown) {
    public static final EarlierDays NONE = new EarlierDays(0, List.of());
}
