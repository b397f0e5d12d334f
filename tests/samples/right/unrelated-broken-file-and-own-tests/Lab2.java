// Left over from another week, and does not compile.
public class Lab2 {
    public static void main(String[] args) {
        int total = 0
        for (int i = 0; i < 10; i++) {
            total += scores[i];
    }
}
