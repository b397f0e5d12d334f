/** A bank account. All money is in cents. */
public class BankAccount {
    // Add your fields here.

    public BankAccount(String owner, long openingBalance) {
        throw new UnsupportedOperationException("TODO");
    }

    public String getOwner() {
        throw new UnsupportedOperationException("TODO");
    }

    public int getNumber() {
        throw new UnsupportedOperationException("TODO");
    }

    public long getBalance() {
        throw new UnsupportedOperationException("TODO");
    }

    public void deposit(long amount) {
        throw new UnsupportedOperationException("TODO");
    }

    public void withdraw(long amount) throws InsufficientFundsException {
        throw new UnsupportedOperationException("TODO");
    }

    public void transferTo(BankAccount other, long amount) throws InsufficientFundsException {
        throw new UnsupportedOperationException("TODO");
    }

    /** Years of compound interest until the balance would be at least target. */
    public int yearsToReach(long target, int ratePercent) {
        throw new UnsupportedOperationException("TODO");
    }
}
