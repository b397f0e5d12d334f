package gradekit.harness.outcome;

import java.math.BigInteger;
import java.util.List;

/** An exact share of a check, from none to all. */
public record Credit(long part, long whole) {

    public static final Credit NONE = new Credit(0, 1);
    public static final Credit FULL = new Credit(1, 1);
    public static final Credit HALF = new Credit(1, 2);

    public Credit {
        if (whole <= 0 || part < 0 || part > whole) {
            throw new IllegalArgumentException("a share of " + part + " in " + whole + " is not between 0 and 1");
        }
    }

    /** Returns the average of one or more shares. */
    public static Credit mean(List<Credit> shares) {
        BigInteger part = BigInteger.ZERO;
        BigInteger whole = BigInteger.ONE;
        for (Credit share : shares) {
            BigInteger itsWhole = BigInteger.valueOf(share.whole);
            part = part.multiply(itsWhole).add(whole.multiply(BigInteger.valueOf(share.part)));
            whole = whole.multiply(itsWhole);
        }
        return reduced(part, whole.multiply(BigInteger.valueOf(shares.size())));
    }

    public Credit times(Credit other) {
        return reduced(
                BigInteger.valueOf(part).multiply(BigInteger.valueOf(other.part)),
                BigInteger.valueOf(whole).multiply(BigInteger.valueOf(other.whole)));
    }

    private static Credit reduced(BigInteger part, BigInteger whole) {
        BigInteger common = part.gcd(whole);
        // A fraction too fine for a long loses only bits far below a hundredth of a point.
        int excess = Math.max(0, whole.divide(common).bitLength() - 62);
        return new Credit(
                part.divide(common).shiftRight(excess).longValueExact(),
                whole.divide(common).shiftRight(excess).longValueExact());
    }
}
