package suite.visible.queens;

import gradekit.harness.Picture;

/** Reads the marks in what a student's display printed. */
public final class Marks {
    private Marks() {}

    /** Tells whether a queen's mark pushed the one for an empty square aside, as it does without an {@code else}. */
    public static boolean isStillMarkedEmpty(Picture empty, Picture withQueen, Picture.Spot spot) {
        if (!empty.at(spot).matches("[-._*#0oOxX]")
                || spot.line() >= withQueen.lines().size()) {
            return false;
        }
        String before = String.join("", empty.lines().get(spot.line()));
        String after = String.join("", withQueen.lines().get(spot.line()));
        return after.length() > before.length()
                && after.endsWith(before.substring(spot.column()))
                && after.startsWith(before.substring(0, spot.column()));
    }

    static long countQs(Picture picture) {
        return picture.raw().chars().filter(symbol -> symbol == 'Q').count();
    }
}
