public final class Heater {
    public void turnOn() {
        System.out.println("on");
    }
}
