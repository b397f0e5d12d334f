package gradekit.cli.score;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What staff and the late rule did to a grade.
 *
 * @param lines each of them, in words for the student
 * @param total the final score, if it is not the sum of the criteria
 * @param settled the criteria that a person has scored, and "total" if they set that
 * @param reopened decisions that no longer fit, and wait for a person again
 */
public record Decisions(
        List<String> lines, @Nullable BigDecimal total, Set<String> settled, List<Summary.Question> reopened) {

    public static final String TOTAL = "total";
    public static final Decisions NONE = new Decisions(List.of(), null, Set.of(), List.of());
}
