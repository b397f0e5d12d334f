package gradekit.harness.rubric;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The key {@code compare}: which pieces of a program's output must be as expected, in order. */
public enum Comparison {
    EXACT("(?md)^.*$", "Every character of each line counts, blanks too."),
    WORDS(
            "[^\\s\\h]+",
            "Every word counts, with its letter case and punctuation. Blanks and line breaks between words do not."),
    NUMBERS(
            "(?<![\\w.])-?(\\d{1,400}(,\\d{3}(?!\\d)){0,99}(\\.\\d{1,400})?|\\.\\d{1,400})(E-?\\d{1,3})?",
            "Only the numbers count, in their order, so print no others.");

    private final Pattern piece;
    private final String inWords;

    Comparison(String piece, String inWords) {
        this.piece = Pattern.compile(piece);
        this.inWords = inWords;
    }

    public String inWords() {
        return inWords;
    }

    /** Splits a text whose lines end in line feeds. Those at its very end never count. */
    public List<MatchResult> piecesOf(String text) {
        return piece.matcher(StringUtils.stripEnd(text, "\n")).results().toList();
    }

    public boolean same(String one, String other) {
        return this == NUMBERS ? number(one).compareTo(number(other)) == 0 : one.equals(other);
    }

    private static BigDecimal number(String text) {
        return new BigDecimal(text.replace(",", ""));
    }
}
