package gradekit.cli.lms;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalDatesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Wednesday, 3 March 2027, 9:05 PM      | 2027-03-03T21:05
            Wednesday, March 3, 2027, 12:05 AM    | 2027-03-03T00:05
            Mar 3, 2027 112 PM                    | 2027-03-03T13:12
            Sept. 3, 2027 1205 PM                 | 2027-09-03T12:05
            03 March 2027 0910                    | 2027-03-03T09:10
            Mittwoch, 3. M\u00e4rz 2027, 21:05    | 2027-03-03T21:05
            3 f\u00e9vr. 2027 21h07               | 2027-02-03T21:07
            mar, 2 de febrero de 2027 9_07 p. m.  | 2027-02-02T21:07
            3 maart 2027 21:07                    | 2027-03-03T21:07
            2027\u5e743\u67084\u65e5 \u4e0b\u53489:07 | 2027-03-04T21:07
            04.03.2027 21:07                      | 2027-03-04T21:07
            24/03/2027 21:07                      | 2027-03-24T21:07
            04/03/2027 21:07                      |
            3 March 2027                          |
            31 February 2027 0910                 |
            3 March 2027 9:07 xyz                 |
            -                                     |
            """)
    void aDateIsReadInItsLanguageOrNotAtAll(String text, LocalDateTime expected) {
        assertThat(LocalDates.read(text)).isEqualTo(Optional.ofNullable(expected));
    }
}
