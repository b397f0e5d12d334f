// The starter with empty methods, and a legal that always returns false.
public class Queens {
    public Queens(int n) {
    }

    public void display() {
    }

    public boolean legal(int i, int j) {
        return false;
    }

    public void setQueen(int i, int j) {
    }

    public static void main(String[] args) {
    }
}
