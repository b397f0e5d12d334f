/** A prepaid bus card. All amounts are in pence. */
public class TravelCard {
    private int balance;
    private int trips;

    public TravelCard(int balance) {
        this.balance = balance;
        trips = 0;
    }

    /** Adds a positive amount, unless that would take the balance above 5000. */
    public boolean topUp(int amount) {
        if (amount <= 0 || balance + amount > 5000) {
            return false;
        }
        balance += amount;
        return true;
    }

    /** The first zone costs 150 and each further zone 50. Every fifth trip is free. */
    public int nextFare(int zones) {
        if ((trips + 1) % 5 == 0) {
            return 0;
        }
        return 150 + (zones - 1) * 50;
    }

    /** Pays for a trip. If the balance is too low, nothing changes. */
    public boolean travel(int zones) {
        int fare = nextFare(zones);
        if (fare > balance) {
            return false;
        }
        balance -= fare;
        trips++;
        return true;
    }

    public int getBalance() {
        return balance;
    }

    public int getTrips() {
        return trips;
    }
}
