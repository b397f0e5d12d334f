/** Thrown when an account holds too little money. Supplied: do not change this file. */
public class InsufficientFundsException extends Exception {
    private static final long serialVersionUID = 1L;

    private final long shortfall;

    public InsufficientFundsException(long shortfall) {
        super("Short by " + shortfall + " cents");
        this.shortfall = shortfall;
    }

    public long getShortfall() {
        return shortfall;
    }
}
