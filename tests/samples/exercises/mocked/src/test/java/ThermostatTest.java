import static com.google.common.truth.Truth.assertThat;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.mockito.Mock;
import org.mockito.junit.jupiter.MockitoExtension;

@ExtendWith(MockitoExtension.class)
class ThermostatTest {
    @Mock Sensor sensor;
    @Mock Heater heater;

    @Test
    void heatsWhenCold() {
        when(sensor.celsius()).thenReturn(12.0);
        assertThat(new Thermostat().regulate(sensor, heater)).isTrue();
        verify(heater).turnOn();
    }

    @Test
    void restsWhenWarm() {
        when(sensor.celsius()).thenReturn(18.0);
        assertThat(new Thermostat().regulate(sensor, heater)).isFalse();
        verifyNoInteractions(heater);
    }
}
