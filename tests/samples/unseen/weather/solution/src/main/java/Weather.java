public class Weather {
    /** Returns the mean temperature, or 0 if there are no readings. */
    public static double average(int[] temps) {
        if (temps.length == 0) {
            return 0;
        }
        int sum = 0;
        for (int t : temps) {
            sum += t;
        }
        return (double) sum / temps.length;
    }

    /** Returns the index of the warmest day, the earliest if there is a tie. */
    public static int warmestDay(int[] temps) {
        int best = 0;
        for (int i = 1; i < temps.length; i++) {
            if (temps[i] > temps[best]) {
                best = i;
            }
        }
        return best;
    }

    /** Returns the greatest number of days in a row below zero. */
    public static int longestFrost(int[] temps) {
        int longest = 0;
        int current = 0;
        for (int day = 0; day < temps.length; day++) {
            if (temps[day] < 0) {
                current++;
                longest = Math.max(longest, current);
            } else {
                current = 0;
            }
        }
        return longest;
    }

    /** Returns the change from each day to the next. There is at least one reading. */
    public static int[] changes(int[] temps) {
        int[] result = new int[temps.length - 1];
        for (int i = 0; i < result.length; i++) {
            result[i] = temps[i + 1] - temps[i];
        }
        return result;
    }
}
