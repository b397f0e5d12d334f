public class Password {
    /** Returns how many characters of the text are digits. */
    public static int countDigits(String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                count++;
            }
        }
        return count;
    }

    /** Says whether the text has both a capital letter and a small letter. */
    public static boolean hasMixedCase(String text) {
        boolean upper = false;
        boolean lower = false;
        for (char c : text.toCharArray()) {
            if (Character.isUpperCase(c)) {
                upper = true;
            } else if (Character.isLowerCase(c)) {
                lower = true;
            }
        }
        return upper && lower;
    }

    /**
     * A password is "invalid" if it is shorter than 8 or is the user name in any case.
     * Otherwise it is "strong" with mixed case and two or more digits, and else "weak".
     */
    public static String rate(String user, String password) {
        if (password.length() < 8 || password.equalsIgnoreCase(user)) {
            return "invalid";
        }
        if (hasMixedCase(password) && countDigits(password) >= 2) {
            return "strong";
        }
        return "weak";
    }
}
