package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.input.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The keys of a rubric, from the file to the report, on a copy of the manual's worked assignment. */
class RubricKeysTest {
    private static final String RUBRIC = "tests/rubric.toml";
    private static final String BAG = "solution/src/main/java/Bag.java";
    private static final String FIELD = "private int size;";

    @TempDir
    Path temp;

    private Path hw;
    private String bag;

    @BeforeEach
    void copyTheAssignment() throws IOException {
        hw = temp.resolve("bag");
        FileTree.read(Kits.SHIPPED.home().resolve("docs/bag"))
                .forEach((path, bytes) -> Fixtures.write(hw.resolve(path), bytes));
        bag = Fixtures.read(hw.resolve(BAG));
    }

    @Test
    void aBrokenRuleWithholdsWhatNeedsItAndIsToldAtEveryLevelOfFeedback() {
        handIn("ann", bag.replace(FIELD, FIELD + " private final Object all = new java.util.ArrayList<>();"));

        Run run = grade();

        assertThat(run.lost("ann"))
                .contains("bag.own-array", "bag.add", "bag.remove")
                .doesNotContain("bag.count");
        assertThat(run.report("ann"))
                .contains(
                        "Your code uses ArrayList, which is a kind of Collection",
                        "line 6",
                        "These points count only if");
    }

    @Test
    void codeThatNeedsASlipToCompileIsStillJudgedByItsRules() {
        String broken = bag.replace("size++;", "size++");
        handIn("ann", broken);
        handIn(
                "bo",
                broken.replace(
                        "return countFrom(0, word);", "while (size < 0) { size++; } return countFrom(0, word);"));

        Run run = grade();

        assertThat(run.lost("ann")).doesNotContain("bag.own-array", "bag.recursive");
        assertThat(run.lost("bo")).contains("bag.recursive").doesNotContain("bag.own-array");
    }

    @Test
    void verifyNamesARuleThatTheSolutionBreaks() {
        replace(RUBRIC, "\"java.util.Map\"", "\"java.util.Scanner\"");

        Run run = Run.of("verify", "-a", hw);

        assertThat(run.exit()).isNotZero();
        assertThat(run.out() + run.err()).contains("bag.own-array", "uses Scanner");
    }

    @Test
    void aMisspeltTypeKeyOrNeedGradesNobody() {
        handIn("ann", bag);
        replace(RUBRIC, "java.util.Map", "java.util.Mapp");
        assertThat(grade().err()).contains("bag.own-array", "Did you mean \"java.util.Map\"?");

        replace(RUBRIC, "needs = [\"bag.own-array", "needs = [\"bag.ownarray");
        assertThat(grade().err()).contains("Did you mean \"bag.own-array\"?");

        replace(RUBRIC, "require =", "requires =");
        assertThat(grade().err()).contains("Did you mean \"require\"?");
    }

    @Test
    void aBanInTheAllowListPointsToForbid() {
        replace(RUBRIC, "class = \"Bag\"", "class = \"Bag\"\nallow = [\"!java.util.ArrayList\"]");
        handIn("ann", bag);

        assertThat(grade().out()).contains("forbid = [\"java.util.ArrayList\"]").doesNotContain("widened");
    }

    @Test
    void theHandoutStatesTheRulesAndItsSelfCheckAppliesThem() throws IOException {
        Path project = unpacked("handout").resolve("handout");
        Fixtures.write(project.resolve("src/main/java/Bag.java"), bag.replace("countFrom(index + 1, word)", "1"));

        Run run = Run.of("self-check", "-a", project.resolve("check/assignment"), project);

        assertThat(project.resolve("README.md")).content().contains("must use recursion, and must not use a loop.");
        assertThat(run.out()).contains("Bag.count does not use recursion");
    }

    private Path unpacked(String command) throws IOException {
        Path out = temp.resolve(command);
        Run run = Run.of(command, "-a", hw, "-o", out);
        assertThat(run.exit()).as(run.err()).isZero();
        Path zip = out.resolve(FileTree.read(out).keySet().stream()
                .filter(path -> path.endsWith(".zip"))
                .findFirst()
                .orElseThrow());
        FileTree.read(zip)
                .forEach(
                        (path, bytes) -> Fixtures.write(temp.resolve("unpacked").resolve(path), bytes));
        return temp.resolve("unpacked");
    }

    private void handIn(String student, String text) {
        Fixtures.write(temp.resolve("class/" + student + "/Bag.java"), text);
    }

    private Run grade(Object... options) {
        return Run.of(ArrayUtils.addAll(
                new Object[] {"-a", hw, temp.resolve("class"), "--class", "-o", temp.resolve("out")}, options));
    }

    private void replace(String path, String old, String replacement) {
        assertThat(hw.resolve(path)).content().contains(old);
        Fixtures.write(hw.resolve(path), Fixtures.read(hw.resolve(path)).replace(old, replacement));
    }
}
