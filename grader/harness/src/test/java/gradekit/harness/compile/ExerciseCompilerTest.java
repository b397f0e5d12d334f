package gradekit.harness.compile;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.outcome.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExerciseCompilerTest {
    @ParameterizedTest
    @CsvSource({
        "Walet, CANNOT_JUDGE",
        "Wlalet, CANNOT_JUDGE",
        "WalletTester, NOT_WRITTEN",
        "MyWallet, CANNOT_JUDGE",
        "Coin, NOT_WRITTEN"
    })
    void aHelperWithASimilarNameMayBeTheMissingClass(String helper, Verdict verdict) throws IOException {
        List<Source> sources = List.of(
                new Source("Shop.java", "class Shop { " + helper + " money; }"),
                new Source(helper + ".java", "class " + helper + " {}"));

        Build build = new ExerciseCompiler(17, List.of("Shop"))
                .build(new ExerciseClasses("Shop", Set.of("Shop", "Wallet"), List.of()), sources, files -> {});

        assertThat(build.absent().get("Wallet").verdict()).isEqualTo(verdict);
    }
}
