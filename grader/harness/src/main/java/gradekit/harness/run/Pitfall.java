package gradekit.harness.run;

/** A beginner's mistake that shows while a program reads its input, with its hint. Of several, the first counts. */
public enum Pitfall {
    READ_AFTER_CLOSE(
            "Your program closed System.in and then read again. Closing a Scanner closes the keyboard for good."
                    + " Can you keep one Scanner open until the end?"),
    LEFTOVER_LINE_END(
            "After nextInt() or next(), nextLine() returned the empty rest of that same line, without waiting for"
                    + " the user. Can you use next() there?"),
    STRINGS_COMPARED_BY_IDENTITY(
            "Your program compared two Strings with == or !=. They had the same letters, but counted as different."
                    + " Did you mean equals?");

    public final String hint;

    Pitfall(String hint) {
        this.hint = hint;
    }
}
