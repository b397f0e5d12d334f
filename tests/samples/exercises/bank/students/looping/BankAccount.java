// Lena K.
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

    public int yearsToReach(long target, int ratePercent) {
        long money = balance;
        int count = 0;
        while (money < target) {
            money = money + money * ratePercent / 100;
            count++;
        }
        if (money == 0 && target > 0) {
            throw new IllegalStateException("never");
        }
        return count;
    }
}
