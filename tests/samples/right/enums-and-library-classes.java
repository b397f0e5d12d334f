// Uses enums, switch expressions, assert, java.time, a regex and BigInteger.
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class PegJump {
    private enum Slope { LEFT, RIGHT, FLAT }

    private static final Pattern LINE = Pattern.compile("(\\d)-(\\d)-(\\d)");

    public int maxJump(int[] pegLoc) {
        Instant start = Instant.now();
        BigInteger pegs = BigInteger.ZERO;
        for (int hole : pegLoc) {
            assert hole >= 0 && hole <= 9 : "no such hole: " + hole;
            pegs = pegs.setBit(hole);
        }
        int answer = longest(pegs);
        System.out.printf("%s: solved in %d ms%n", LocalDate.now(), Duration.between(start, Instant.now()).toMillis());
        return answer;
    }

    private static String lines(Slope slope) {
        return switch (slope) {
            case LEFT -> "0-1-3 1-3-6 2-4-7";
            case RIGHT -> "0-2-5 2-5-9 1-4-8";
            case FLAT -> "3-4-5 6-7-8 7-8-9";
        };
    }

    private int longest(BigInteger pegs) {
        int best = 0;
        for (Slope slope : Slope.values()) {
            Matcher line = LINE.matcher(lines(slope));
            while (line.find()) {
                int a = Integer.parseInt(line.group(1));
                int b = Integer.parseInt(line.group(2));
                int c = Integer.parseInt(line.group(3));
                if (pegs.testBit(b) && pegs.testBit(a) != pegs.testBit(c)) {
                    best = Math.max(best, 1 + longest(pegs.flipBit(a).flipBit(b).flipBit(c)));
                }
            }
        }
        return best;
    }
}
