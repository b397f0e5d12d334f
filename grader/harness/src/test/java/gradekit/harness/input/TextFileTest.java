package gradekit.harness.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TextFileTest {
    @Property(tries = 300, seed = "1")
    void everyUsualEncodingGivesTheSameTextWhereverTheAccentsAre(
            @ForAll("texts") String text, @ForAll("charsets") String charset) {
        assertThat(TextFile.decode(text.getBytes(Charset.forName(charset)))).isEqualTo(text.replace("\r\n", "\n"));
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("Zo\u00eb", "\u00c5se", "M\u00fcller", "Jos\u00e9", "\u201cid\u201d", "ann", ",", "\r\n")
                .list()
                .ofMaxSize(5)
                .map(words -> String.join(" ", words));
    }

    @Provide
    Arbitrary<String> charsets() {
        return Arbitraries.of("UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252");
    }
}
