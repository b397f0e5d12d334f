package gradekit.harness.input;

/** Something that the user can fix. The message names the cause and the cure, and is shown without a stack trace. */
public class BadInput extends RuntimeException {

    private static final long serialVersionUID = 1L;

    public BadInput(String message) {
        super(message);
    }
}
