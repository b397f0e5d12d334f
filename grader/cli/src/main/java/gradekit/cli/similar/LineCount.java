package gradekit.cli.similar;

import gradekit.cli.score.Student;

/** How many lines of code a student wrote, how many of them match another's, and how many of those are rare. */
public record LineCount(Student owner, int written, int matching, int rare) {
    public String sentence() {
        String lines = written == 1 ? " line" : " lines";
        String match = matching + " of " + written + lines + (matching == 1 ? " matches" : " match");
        String howMany = rare == 0 ? "none" : String.valueOf(rare);
        return match + ", and " + howMany + " of those " + (rare <= 1 ? "is" : "are") + " rare in this class";
    }

    double matchingShare() {
        return matching / Math.max(1.0, written);
    }
}
