public class Words {
    /** Counts the words, which are separated by one or more spaces. */
    public static int countWords(String line) {
        int words = 0;
        boolean inWord = false;
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) == ' ') {
                inWord = false;
            } else if (!inWord) {
                inWord = true;
                words++;
            }
        }
        return words;
    }

    /** Turns "Ada King Byron" into "Byron, Ada King". A single name stays as it is. */
    public static String surnameFirst(String name) {
        int space = name.lastIndexOf(' ');
        if (space == -1) {
            return name;
        }
        String given = name.substring(0, space);
        String surname = name.substring(space + 1);
        return surname + ", " + given;
    }

    /** Writes each run of a character as the character and its length: "aab" is "a2b1". */
    public static String compress(String word) {
        String result = "";
        int run = 1;
        for (int i = 0; i < word.length(); i++) {
            if (i + 1 < word.length() && word.charAt(i + 1) == word.charAt(i)) {
                run++;
            } else {
                result = result + word.charAt(i) + run;
                run = 1;
            }
        }
        return result;
    }
}
