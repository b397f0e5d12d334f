import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BankAccountTest {
    private BankAccount alice;

    @BeforeEach
    void openAccount() {
        alice = new BankAccount("Alice", 10_000);
    }

    @Test
    void newAccountHasOwnerAndBalance() {
        assertAll(
            () -> assertEquals("Alice", alice.getOwner()),
            () -> assertEquals(10_000, alice.getBalance()));
    }

    @Test
    void numbersAreConsecutive() {
        BankAccount next = new BankAccount("Bob", 0);
        assertTrue(alice.getNumber() >= 1001, "numbers start at 1001");
        assertEquals(alice.getNumber() + 1, next.getNumber());
    }

    @Test
    void negativeOpeningBalanceIsRejected() {
        assertThrows(IllegalArgumentException.class, () -> new BankAccount("Eve", -1));
    }

    @Test
    void depositAddsMoney() {
        alice.deposit(250);
        assertEquals(10_250, alice.getBalance());
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -1, -500})
    void amountsMustBePositive(long amount) {
        assertThrows(IllegalArgumentException.class, () -> alice.deposit(amount));
        assertThrows(IllegalArgumentException.class, () -> alice.withdraw(amount));
        assertEquals(10_000, alice.getBalance());
    }

    @Nested
    class Withdrawals {
        @Test
        void withdrawTakesMoneyOut() throws InsufficientFundsException {
            alice.withdraw(2_500);
            assertEquals(7_500, alice.getBalance());
        }

        @Test
        void wholeBalanceCanBeWithdrawn() {
            assertDoesNotThrow(() -> alice.withdraw(10_000));
            assertEquals(0, alice.getBalance());
        }

        @Test
        @DisplayName("an overdraft is refused and the balance stays the same")
        void overdraftIsRefused() {
            InsufficientFundsException e =
                assertThrows(InsufficientFundsException.class, () -> alice.withdraw(10_300));
            assertEquals(300, e.getShortfall());
            assertEquals(10_000, alice.getBalance());
        }
    }

    @Nested
    class Transfers {
        private BankAccount bob;

        @BeforeEach
        void openSecondAccount() {
            bob = new BankAccount("Bob", 500);
        }

        @Test
        void transferMovesMoney() throws InsufficientFundsException {
            alice.transferTo(bob, 4_000);
            assertAll(
                () -> assertEquals(6_000, alice.getBalance(), "sender"),
                () -> assertEquals(4_500, bob.getBalance(), "receiver"));
        }

        @Test
        void failedTransferChangesNothing() {
            assertThrows(InsufficientFundsException.class, () -> bob.transferTo(alice, 501));
            assertAll(
                () -> assertEquals(500, bob.getBalance(), "sender"),
                () -> assertEquals(10_000, alice.getBalance(), "receiver"));
        }
    }
}
