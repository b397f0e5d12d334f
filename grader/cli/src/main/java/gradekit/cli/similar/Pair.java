package gradekit.cli.similar;

import gradekit.cli.score.Fingerprint;
import java.util.List;
import java.util.Map;

/**
 * What two submissions share, over all exercises.
 *
 * @param sameFiles the first submission's files that the second has too, but for names and layout
 * @param nearCopies the exercises in which most of one submission is in the other, and much of that is rare
 * @param leaks the exercises that are nearly all in an answer from outside the class, rare or not
 * @param rareTokens the number of shared tokens that are rare, by which pairs are ranked
 * @param percents for each exercise, how much of one submission's rare code is in the other
 */
public record Pair(
        TokenizedSubmission a,
        TokenizedSubmission b,
        List<String> sameFiles,
        List<String> nearCopies,
        List<String> leaks,
        int rareTokens,
        LineCount lines,
        Map<String, Integer> percents) {
    static final String FOLDER = "similar/";

    public String names() {
        return a.owner().label() + " and " + b.owner().label();
    }

    public boolean isSame() {
        return !sameFiles.isEmpty();
    }

    /** Says which files are the same, or else which exercises match closely; empty if none does. */
    public String finding() {
        if (isSame()) {
            return "The same but for names and layout: " + String.join(", ", sameFiles);
        }
        if (!nearCopies.isEmpty()) {
            return "Near copy: " + String.join(", ", nearCopies);
        }
        return leaks.isEmpty() ? "" : "Nearly all matches, but much of it is common: " + String.join(", ", leaks);
    }

    /** Returns the path of its page, which stays the same when the ranking changes. */
    public String page() {
        return FOLDER + Fingerprint.of(a.id() + "\n" + b.id()) + ".html";
    }
}
