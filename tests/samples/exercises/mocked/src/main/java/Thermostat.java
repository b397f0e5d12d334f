public class Thermostat {
    public boolean regulate(Sensor sensor, Heater heater) {
        boolean cold = sensor.celsius() < 18;
        if (cold) {
            heater.turnOn();
        }
        return cold;
    }
}
