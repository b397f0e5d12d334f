import static org.junit.jupiter.api.Assertions.*;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 2, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class InterestTest {
    @ParameterizedTest(name = "{0} reaches {1} at {2}% in {3} years")
    @CsvSource({"1000, 1000, 5, 0", "1000, 1100, 10, 1", "1000, 2000, 10, 8", "100, 800, 100, 3"})
    void countsYears(long start, long target, int rate, int years) {
        assertEquals(years, new BankAccount("Sam", start).yearsToReach(target, rate));
    }

    @Test
    void forecastLeavesBalanceAlone() {
        BankAccount account = new BankAccount("Sam", 1_000);
        assertTimeout(Duration.ofSeconds(1), () -> account.yearsToReach(1_000_000, 3));
        assertEquals(1_000, account.getBalance());
    }

    @Test
    void savingsTooSmallToGrowAreReported() {
        BankAccount account = new BankAccount("Sam", 10);
        assertThrows(IllegalStateException.class, () -> account.yearsToReach(100, 5));
    }
}
