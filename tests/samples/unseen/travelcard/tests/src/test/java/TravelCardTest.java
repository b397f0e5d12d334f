import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class TravelCardTest {
    @Test
    void newCard() {
        TravelCard card = new TravelCard(500);
        assertEquals(500, card.getBalance());
        assertEquals(0, card.getTrips());
    }

    @Test
    void topUp() {
        TravelCard card = new TravelCard(200);
        assertTrue(card.topUp(300));
        assertEquals(500, card.getBalance());
    }

    @Test
    void topUpMustBePositive() {
        TravelCard card = new TravelCard(400);
        assertFalse(card.topUp(0));
        assertFalse(card.topUp(-100));
        assertEquals(400, card.getBalance());
    }

    @Test
    void topUpToTheLimit() {
        TravelCard card = new TravelCard(4000);
        assertTrue(card.topUp(1000));
        assertEquals(5000, card.getBalance());
    }

    @Test
    void topUpOverTheLimit() {
        TravelCard card = new TravelCard(4500);
        assertFalse(card.topUp(600));
        assertEquals(4500, card.getBalance());
    }

    @Test
    void fares() {
        TravelCard card = new TravelCard(1000);
        assertEquals(150, card.nextFare(1));
        assertEquals(250, card.nextFare(3));
    }

    @Test
    void oneTrip() {
        TravelCard card = new TravelCard(1000);
        assertTrue(card.travel(2));
        assertEquals(800, card.getBalance());
        assertEquals(1, card.getTrips());
    }

    @Test
    void exactFare() {
        TravelCard card = new TravelCard(150);
        assertTrue(card.travel(1));
        assertEquals(0, card.getBalance());
    }

    @Test
    void tooLittleMoney() {
        TravelCard card = new TravelCard(100);
        assertFalse(card.travel(1));
        assertEquals(100, card.getBalance());
        assertEquals(0, card.getTrips());
    }

    @Test
    void fifthTripIsFree() {
        TravelCard card = new TravelCard(1000);
        for (int i = 0; i < 4; i++) {
            card.travel(1);
        }
        assertTrue(card.travel(2));
        assertEquals(400, card.getBalance());
        assertEquals(5, card.getTrips());
    }

    @Test
    void manyTrips() {
        TravelCard card = new TravelCard(3000);
        for (int i = 0; i < 11; i++) {
            card.travel(1);
        }
        assertEquals(1650, card.getBalance());
        assertEquals(11, card.getTrips());
    }
}
