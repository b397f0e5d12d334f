// Omar S. (ran out of time)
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
        throw new UnsupportedOperationException("TODO");
    }
}
