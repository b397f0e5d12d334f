package gradekit.cli.score;

import gradekit.harness.slips.Draft;
import org.jspecify.annotations.Nullable;

/**
 * What the search for slips came to.
 *
 * @param unfinished why the search broke off; empty if it did not
 */
public record SearchResult(@Nullable Draft best, String unfinished) {
    public static final SearchResult NONE = new SearchResult(null, "");
}
