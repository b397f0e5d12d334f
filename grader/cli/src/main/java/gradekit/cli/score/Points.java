package gradekit.cli.score;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/** Points are exact decimals, and are written without trailing zeros. */
public final class Points {

    private Points() {}

    public static <T> BigDecimal sum(List<T> items, Function<T, BigDecimal> points) {
        return items.stream().map(points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    public static BigDecimal tidy(BigDecimal points) {
        return new BigDecimal(text(points));
    }

    public static String text(BigDecimal points) {
        return points.stripTrailingZeros().toPlainString();
    }

    public static String outOf(BigDecimal points, BigDecimal max) {
        return text(points) + " / " + text(max);
    }
}
