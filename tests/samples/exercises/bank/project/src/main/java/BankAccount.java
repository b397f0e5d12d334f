/** A bank account. All money is in cents. */
public class BankAccount {
    private static int nextNumber = 1001;
    private final int number;
    private final String owner;
    private long balance;

    public BankAccount(String owner, long openingBalance) {
        if (openingBalance < 0) {
            throw new IllegalArgumentException("Opening balance must not be negative");
        }
        this.owner = owner;
        this.balance = openingBalance;
        this.number = nextNumber++;
    }

    public String getOwner() {
        return owner;
    }

    public int getNumber() {
        return number;
    }

    public long getBalance() {
        return balance;
    }

    public void deposit(long amount) {
        if (amount <= 0) {
            throw new IllegalArgumentException("Amount must be positive");
        }
        balance += amount;
    }

    public void withdraw(long amount) throws InsufficientFundsException {
        if (amount <= 0) {
            throw new IllegalArgumentException("Amount must be positive");
        }
        if (amount > balance) {
            throw new InsufficientFundsException(amount - balance);
        }
        balance -= amount;
    }

    public void transferTo(BankAccount other, long amount) throws InsufficientFundsException {
        withdraw(amount);
        other.deposit(amount);
    }

    /** Years of compound interest until the balance would be at least target. */
    public int yearsToReach(long target, int ratePercent) {
        long savings = balance;
        int years = 0;
        while (savings < target) {
            long interest = savings * ratePercent / 100;
            if (interest <= 0) {
                throw new IllegalStateException("The savings never grow");
            }
            savings += interest;
            years++;
        }
        return years;
    }
}
