public class Tally {
    public Tally(int start) {
        throw new UnsupportedOperationException("the constructor is not written yet");
    }

    public int add(int amount) {
        throw new UnsupportedOperationException("add is not written yet");
    }

    public void display() {
        throw new UnsupportedOperationException("display is not written yet");
    }

    public static void main(String[] args) {
        throw new UnsupportedOperationException("main is not written yet");
    }
}
