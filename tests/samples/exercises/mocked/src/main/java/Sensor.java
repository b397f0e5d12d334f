public interface Sensor {
    double celsius();
}
