package gradekit.cli.report;

import static java.util.stream.Collectors.joining;

import gradekit.harness.outcome.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.text.WordUtils;

/** Draws evidence in characters. */
final class TextEvidence {

    private static final int GAP = 4;

    private TextEvidence() {}

    static String render(Evidence evidence, int width) {
        if (evidence instanceof Evidence.Text text) {
            return text.caption() + ":\n" + quoted(text.text());
        }
        if (evidence instanceof Evidence.Remarks marked) {
            return marked.remarks().stream()
                    .map(remark -> Sanitizer.line(remark.line().file()) + ", line "
                            + remark.line().number() + ":  " + Sanitizer.line(remark.code()) + "\n  "
                            + WordUtils.wrap(Sanitizer.line(remark.text()), width - 2, "\n  ", false))
                    .collect(joining("\n"));
        }
        if (evidence instanceof Evidence.Transcript transcript) {
            String text = transcript.turns().stream()
                    .map(turn -> turn.typed() ? "<<" + turn.text() + ">>\n" : turn.text())
                    .collect(joining());
            return "The dialogue, with what was typed in << >>:\n" + quoted(text) + "\n^ It went wrong here.";
        }
        return sideBySide(
                ((Evidence.Grids) evidence)
                        .grids().stream().map(TextEvidence::lines).toList(),
                width);
    }

    private static String quoted(String text) {
        return Sanitizer.text(text).lines().map(line -> "| " + line).collect(joining("\n"));
    }

    private static List<String> lines(Evidence.Grid grid) {
        List<String> lines = new ArrayList<>(List.of(grid.caption()));
        int columns = grid.rows().stream().mapToInt(List::size).max().orElse(0);
        String cell = grid.rectangular() && columns > 10 ? "%3s" : "%2s";
        if (grid.rectangular()) {
            lines.add("  "
                    + IntStream.range(0, columns)
                            .mapToObj(column -> String.format(cell, column))
                            .collect(joining()));
        }
        for (int row = 0; row < grid.rows().size(); row++) {
            List<Evidence.Cell> cells = grid.rows().get(row);
            String margin = grid.rectangular() ? String.format("%2s", row) : " ".repeat(columns - cells.size());
            lines.add(margin
                    + cells.stream().map(it -> String.format(cell, it.text())).collect(joining()));
        }
        return lines;
    }

    private static String sideBySide(List<List<String>> blocks, int width) {
        int each = blocks.stream()
                        .flatMap(List::stream)
                        .mapToInt(String::length)
                        .max()
                        .orElse(0)
                + GAP;
        int abreast = Math.max(1, (width + GAP) / each);
        List<String> bands = new ArrayList<>();
        for (int first = 0; first < blocks.size(); first += abreast) {
            List<List<String>> band = blocks.subList(first, Math.min(blocks.size(), first + abreast));
            bands.add(IntStream.range(
                            0, band.stream().mapToInt(List::size).max().orElse(0))
                    .mapToObj(line -> band.stream()
                            .map(block -> String.format("%-" + each + "s", line < block.size() ? block.get(line) : ""))
                            .collect(joining()))
                    .collect(joining("\n")));
        }
        return String.join("\n\n", bands);
    }
}
