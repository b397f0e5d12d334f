// Priya N.
public class BankAccount
{
  static int opened;

  private String name;
  private long cents;
  private int id;

  public BankAccount(String n, long start)
  {
    check(start >= 0);
    name = n;
    cents = start;
    opened = opened + 1;
    id = 1000 + opened;
  }

  private static void check(boolean ok)
  {
    if (!ok) throw new IllegalArgumentException("bad amount");
  }

  public String getOwner() { return name; }
  public int getNumber() { return id; }
  public long getBalance() { return cents; }

  public void deposit(long c)
  {
    check(c > 0);
    cents = cents + c;
  }

  public void withdraw(long c) throws InsufficientFundsException
  {
    check(c > 0);
    long left = cents - c;
    if (left >= 0) cents = left;
    else throw new InsufficientFundsException(-left);
  }

  public void transferTo(BankAccount to, long c) throws InsufficientFundsException
  {
    this.withdraw(c);
    to.cents = to.cents + c;
  }

  public int yearsToReach(long goal, int rate)
  {
    if (cents < goal && cents * rate < 100) throw new IllegalStateException("never");
    int y = 0;
    for (long c = cents; c < goal; c = c * (100 + rate) / 100) y++;
    return y;
  }
}
