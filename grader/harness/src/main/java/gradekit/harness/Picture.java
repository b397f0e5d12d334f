package gradekit.harness;

import gradekit.harness.outcome.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Printed text as a terminal would show it: lines of symbols, each with its colour. */
public record Picture(String raw, List<List<String>> lines) {

    private static final Pattern ESCAPE = Pattern.compile("\u001b\\[([0-9;?]*)([A-Za-z])");

    // Printing an array gives its address. The digits differ from run to run, and say nothing about what is drawn.
    private static final Pattern ARRAY_ADDRESS = Pattern.compile("\\[[A-Z][\\w.;]{0,40}@[0-9a-f]+");

    /** A place in a picture. */
    public record Spot(int line, int column) {}

    public static Picture of(String printed) {
        String text = printed.contains("@") ? ARRAY_ADDRESS.matcher(printed).replaceAll("[Z@address") : printed;
        List<List<String>> lines = new ArrayList<>(List.of(new ArrayList<>()));
        String colour = "";
        Matcher escape = ESCAPE.matcher(text);
        int at = 0;
        while (at < text.length()) {
            int symbol = text.codePointAt(at);
            if (symbol == '\u001b' && escape.region(at, text.length()).lookingAt()) {
                boolean reset = escape.group(1).matches("0*") || colour.length() > 40;
                if (escape.group(2).equals("m")) {
                    colour = reset ? "" : colour + ";" + escape.group(1);
                }
                at = escape.end();
                continue;
            }
            if (symbol == '\n') {
                lines.add(new ArrayList<>());
            } else if (symbol != '\r') {
                lines.get(lines.size() - 1).add(Character.toString(symbol).concat(colour));
            }
            at += Character.charCount(symbol);
        }
        return new Picture(text, lines);
    }

    /** Returns the symbol at a spot. Beyond the end of a line there are blanks. */
    public String at(Spot spot) {
        return symbol(row(spot.line), spot.column);
    }

    /** Returns the spots at which two pictures differ, in reading order. */
    public List<Spot> differences(Picture other) {
        List<Spot> spots = new ArrayList<>();
        for (int line = 0; line < Math.max(lines.size(), other.lines.size()); line++) {
            List<String> own = row(line);
            List<String> others = other.row(line);
            for (int column = 0; column < Math.max(own.size(), others.size()); column++) {
                if (!symbol(own, column).equals(symbol(others, column))) {
                    spots.add(new Spot(line, column));
                }
            }
        }
        return spots;
    }

    public Evidence evidence(String caption) {
        return new Evidence.Text(caption, Dialogue.excerpt(raw));
    }

    private List<String> row(int line) {
        return line < lines.size() ? lines.get(line) : List.of();
    }

    private static String symbol(List<String> row, int column) {
        return column < row.size() ? row.get(column) : " ";
    }
}
