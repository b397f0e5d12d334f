import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class TravelCardHeldOutTest {
    @Test
    void newCard() {
        TravelCard card = new TravelCard(1200);
        assertEquals(1200, card.getBalance());
        assertEquals(0, card.getTrips());
    }

    @Test
    void topUp() {
        TravelCard card = new TravelCard(50);
        assertTrue(card.topUp(1000));
        assertEquals(1050, card.getBalance());
    }

    @Test
    void topUpMustBePositive() {
        TravelCard card = new TravelCard(90);
        assertFalse(card.topUp(0));
        assertFalse(card.topUp(-1));
        assertEquals(90, card.getBalance());
    }

    @Test
    void topUpToTheLimit() {
        TravelCard card = new TravelCard(1);
        assertTrue(card.topUp(4999));
        assertEquals(5000, card.getBalance());
    }

    @Test
    void topUpOverTheLimit() {
        TravelCard card = new TravelCard(3000);
        assertFalse(card.topUp(2001));
        assertEquals(3000, card.getBalance());
    }

    @Test
    void fares() {
        TravelCard card = new TravelCard(700);
        assertEquals(150, card.nextFare(1));
        assertEquals(300, card.nextFare(4));
    }

    @Test
    void oneTrip() {
        TravelCard card = new TravelCard(600);
        assertTrue(card.travel(3));
        assertEquals(350, card.getBalance());
        assertEquals(1, card.getTrips());
    }

    @Test
    void exactFare() {
        TravelCard card = new TravelCard(200);
        assertTrue(card.travel(2));
        assertEquals(0, card.getBalance());
    }

    @Test
    void tooLittleMoney() {
        TravelCard card = new TravelCard(240);
        assertFalse(card.travel(3));
        assertEquals(240, card.getBalance());
        assertEquals(0, card.getTrips());
    }

    @Test
    void fifthTripIsFree() {
        TravelCard card = new TravelCard(600);
        for (int i = 0; i < 4; i++) {
            card.travel(1);
        }
        assertTrue(card.travel(3));
        assertEquals(0, card.getBalance());
        assertEquals(5, card.getTrips());
    }

    @Test
    void manyTrips() {
        TravelCard card = new TravelCard(4000);
        for (int i = 0; i < 15; i++) {
            card.travel(1);
        }
        assertEquals(2200, card.getBalance());
        assertEquals(15, card.getTrips());
    }
}
