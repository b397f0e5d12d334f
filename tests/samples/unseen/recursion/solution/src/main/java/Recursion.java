public class Recursion {
    /** Returns base to the power exp, where exp is not negative. */
    public static long power(int base, int exp) {
        if (exp == 0) {
            return 1;
        }
        return base * power(base, exp - 1);
    }

    /** Says whether the word reads the same in both directions. */
    public static boolean isPalindrome(String word) {
        if (word.length() <= 1) {
            return true;
        }
        if (word.charAt(0) != word.charAt(word.length() - 1)) {
            return false;
        }
        return isPalindrome(word.substring(1, word.length() - 1));
    }

    /** Writes n, which is not negative, in binary. */
    public static String toBinary(int n) {
        if (n < 2) {
            return "" + n;
        }
        return toBinary(n / 2) + n % 2;
    }

    /** Counts the ways to climb a staircase by one or two steps at a time. */
    public static int climb(int steps) {
        if (steps <= 1) {
            return 1;
        }
        return climb(steps - 1) + climb(steps - 2);
    }
}
