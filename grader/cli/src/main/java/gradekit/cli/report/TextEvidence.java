package gradekit.cli.report;

import static java.util.stream.Collectors.joining;
import static org.apache.commons.lang3.StringUtils.leftPad;

import gradekit.harness.outcome.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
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
            return "The dialogue, with what was typed in << >>:\n" + quoted(text) + "\n^ By here, it had gone wrong.";
        }
        List<Evidence.Grid> grids = ((Evidence.Grids) evidence).grids();
        return sideBySide(grids.stream().map(TextEvidence::lines).toList(), width);
    }

    private static String quoted(String text) {
        return Sanitizer.text(text).lines().map(line -> "| " + line).collect(joining("\n"));
    }

    private static List<String> lines(Evidence.Grid grid) {
        List<String> lines = new ArrayList<>(List.of(grid.caption()));
        int columns = grid.rows().stream().mapToInt(List::size).max().orElse(0);
        int width = grid.rectangular() && columns > 10 ? 3 : 2;
        if (grid.rectangular()) {
            lines.add("  "
                    + IntStream.range(0, columns)
                            .mapToObj(column -> leftPad(String.valueOf(column), width))
                            .collect(joining()));
        }
        for (int row = 0; row < grid.rows().size(); row++) {
            List<Evidence.Cell> cells = grid.rows().get(row);
            String margin = grid.rectangular() ? String.format("%2s", row) : " ".repeat(columns - cells.size());
            lines.add(margin
                    + cells.stream().map(cell -> leftPad(cell.text(), width)).collect(joining()));
        }
        return lines;
    }

    private static String sideBySide(List<List<String>> blocks, int width) {
        int each = GAP
                + blocks.stream()
                        .flatMap(List::stream)
                        .mapToInt(String::length)
                        .max()
                        .orElse(0);
        int abreast = Math.max(1, (width + GAP) / each);
        List<String> bands = new ArrayList<>();
        for (int first = 0; first < blocks.size(); first += abreast) {
            bands.add(band(blocks.subList(first, Math.min(blocks.size(), first + abreast)), each));
        }
        return String.join("\n\n", bands);
    }

    private static String band(List<List<String>> blocks, int widthOfEach) {
        int height = blocks.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, height)
                .mapToObj(line -> blocks.stream()
                        .map(block -> StringUtils.rightPad(line < block.size() ? block.get(line) : "", widthOfEach))
                        .collect(joining()))
                .collect(joining("\n"));
    }
}
