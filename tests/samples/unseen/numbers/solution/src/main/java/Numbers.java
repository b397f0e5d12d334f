public class Numbers {
    /** Says whether n is a prime number. */
    public static boolean isPrime(int n) {
        if (n < 2) {
            return false;
        }
        for (int d = 2; d * d <= n; d++) {
            if (n % d == 0) {
                return false;
            }
        }
        return true;
    }

    /** Reverses the digits of n, which is not negative: 120 gives 21. */
    public static int reverse(int n) {
        int reversed = 0;
        while (n > 0) {
            int digit = n % 10;
            reversed = reversed * 10 + digit;
            n = n / 10;
        }
        return reversed;
    }

    /** Counts the years until savings reach the target, with interest added every year. */
    public static int yearsToReach(double savings, double percent, double target) {
        int years = 0;
        while (savings < target) {
            savings = savings + savings * percent / 100;
            years++;
        }
        return years;
    }
}
