package gradekit.harness.slips;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectedTextsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ~Prices, seperated by spaces: ~ | Prices, separated by spaces: 4 | ~Prices, separated by spaces: ~
            ~total: ~                       | Total: 12                      | ~Total: ~
            Total:                          | Total: 12                      | ~Total: ~
            ~Total = ~                      | Total: 12                      | ~Total: ~
            items                           | 12 items                       | ~ items~
            Good bye                        | Goodbye!                       | Goodbye!
            Enter teh 3 marks               | Enter the 3 marks              | Enter the 3 marks
            Avrage: %.2f%n                  | Average: 3.50                  | Average: %.2f%n
            ,                               | Smith, Ann                     | ~, ~
            """)
    void aNearMissIsCorrected(String written, String expected, String corrected) {
        assertThat(new ExpectedTexts(List.of(expected)).near(written)).contains(corrected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The sum is 12  | The sum is 13
            The sum is 12  | The sum is -12
            Price 1.50     | Price 15.0
            It is prime    | It is not prime
            It is not even | It is even
            It is a square | It isn't a square
            true           | false
            valid          | invalid
            typical        | atypical
            minimum        | maximum
            increasing     | decreasing
            Try now        | Try not
            Balance: -     | Balance: 5
            """)
    void aNumberOrAWordThatCarriesTheAnswerStays(String written, String expected) {
        assertThat(new ExpectedTexts(List.of(expected)).near(written)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1 item, true", "2 apples, false"})
    void aWordThatTheChecksExpectElsewhereIsNoMisspelling(String elsewhere, boolean stays) {
        List<String> near = new ExpectedTexts(List.of("You have items", elsewhere)).near("You have item");

        assertThat(near.isEmpty()).isEqualTo(stays);
    }
}
