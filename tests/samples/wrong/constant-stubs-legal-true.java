// The starter with empty methods, and a legal that always returns true.
public class Queens {
    public Queens(int n) {
    }

    public void display() {
    }

    public boolean legal(int i, int j) {
        return true;
    }

    public void setQueen(int i, int j) {
    }

    public static void main(String[] args) {
    }
}
