package suite.hidden.queens;

import java.util.List;

/** Compares what a program showed at two moments, without reading its words. */
final class Prompts {

    private Prompts() {}

    /** Whether a screen has a line that the ordinary one lacks. Numbers do not count, since a prompt may count moves. */
    static boolean saysMore(String screen, String ordinary) {
        List<String> usual = lines(ordinary);
        return lines(screen).stream().anyMatch(line -> usual.stream().noneMatch(it -> it.endsWith(line)));
    }

    /** Whether two screens differ as two boards do whose last queens are in different rows. */
    static boolean showDifferentBoards(String screen, String other) {
        long changedLines = Picture.of(screen).differences(Picture.of(other)).stream()
                .map(Picture.Spot::line)
                .distinct()
                .count();
        return changedLines >= 2 && screen.lines().count() >= Games.SIZE;
    }

    private static List<String> lines(String screen) {
        return screen.lines()
                .map(line -> line.replaceAll("\\d+", "0").strip())
                .filter(line -> !line.isEmpty())
                .toList();
    }
}
