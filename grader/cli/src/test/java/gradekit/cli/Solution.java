package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import java.nio.file.Path;
import java.util.List;

/** The small kit's solution, and variants of it. */
final class Solution {
    static final Path FOLDER = Kits.SMALL.home().resolve("solution");
    static final String PEAK = Fixtures.read(FOLDER.resolve("src/main/java/Peak.java"));
    static final String TALLY = Fixtures.read(FOLDER.resolve("src/main/java/Tally.java"));
    static final List<Source> SOURCES = List.of(new Source("Peak.java", PEAK), new Source("Tally.java", TALLY));

    private Solution() {}

    /** Returns the solution with a statement at the start of display. */
    static List<Source> inDisplay(String statement) {
        return with(
                "public void display() {",
                "public void display() { try { " + statement
                        + " } catch (Exception e) { throw new IllegalStateException(e); }");
    }

    /** Returns the solution with one text replaced. */
    static List<Source> with(String old, String replacement) {
        assertThat(PEAK + TALLY).containsOnlyOnce(old);
        return SOURCES.stream()
                .map(source -> new Source(source.path(), source.text().replace(old, replacement)))
                .toList();
    }
}
