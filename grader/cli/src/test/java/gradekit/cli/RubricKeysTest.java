package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.input.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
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

        replace(RUBRIC, "\"]\nvisible = true", "\"]");
        replace(RUBRIC, "points = 2\nforbid", "points = 0\nforbid");
        Run run = grade("--feedback", "hints");

        assertThat(run.lost("ann")).contains("bag.add", "bag.remove").doesNotContain("bag.count");
        assertThat(run.report("ann"))
                .contains(
                        "Your code uses ArrayList, which is a kind of Collection",
                        "line 6",
                        "These points count only if");
    }

    @Test
    void codeThatNeedsASlipToCompileIsStillJudgedByItsRules() {
        replace(RUBRIC, "[slips]", "[slips]\nlogic = 1");
        String broken = bag.replace("size++;", "size++");
        handIn("ann", broken);
        handIn("cy", broken.replace("words[index].equals(word)", "words[index] == word"));
        handIn(
                "bo",
                broken.replace(
                        "return countFrom(0, word);", "while (size < 0) { size++; } return countFrom(0, word);"));

        Run run = grade();

        assertThat(run.lost("ann")).doesNotContain("bag.own-array", "bag.recursive");
        assertThat(run.lost("bo")).contains("bag.recursive").doesNotContain("bag.own-array");
        assertThat(run.lost("cy"))
                .as("the edit of == wins the tests back, but not the style")
                .contains("bag.style")
                .doesNotContain("bag.count");
        assertThat(run.report("cy"))
                .contains("Bag.java, line 47: int here = words[index] == word ? 1 : 0; Strings are compared");
    }

    @Test
    void verifyPassesTheSolutionAndTheStarterButNotAPageThatLeavesOutARule() {
        replace(RUBRIC, "\"java.util.Map\"", "\"java.util.Arrays#sort\"");
        Fixtures.write(
                hw.resolve("tests/samples/wrong.toml"),
                Fixtures.read(hw.resolve("tests/samples/wrong.toml")).split("\n\n")[0]);
        assertThat(Run.of("verify", "-a", hw).out())
                .containsPattern("ok +solution +24\\s+ok +starter +0")
                .contains("a rule about \"sort\", which the page does not mention");
    }

    @Test
    void aMissingOutputIsTheSolutionsAndAWrongOneGradesNobody() {
        handIn("ann", bag.replace("Total: ", "Sum: "));
        Fixtures.write(hw.resolve("tests/io/bag/colours.out"), "\uFEFFred 1\r\nblue 1\r\nred 2\r\nTotal: 3");
        assertThat(grade().report("ann")).contains("printed \"Sum:\", but it should print \"Total:\"");

        replace("tests/io/bag/colours.out", "red 2", "red 3");
        assertThat(grade().err()).contains("The solution does not pass bag.output#colours.in");
    }

    @Test
    void noFileAmongTheInputsAndOutputsIsPassedOver() throws IOException {
        handIn("ann", bag);
        Fixtures.write(hw.resolve("tests/io/bag/.DS_Store"), "");
        Path input = Fixtures.write(hw.resolve("tests/io/bag/extra.input"), "red\n");
        assertThat(grade().err()).contains("extra.input is neither NAME.in nor NAME.out");

        Files.move(input, input.resolveSibling("extra.in.txt"));
        Fixtures.write(input.resolveSibling("extra.OUT"), "something else");
        assertThat(grade().err()).contains("The solution does not pass bag.output#extra.in");
    }

    @Test
    void aBonusGoesIntoAnUploadUnlessThatIsMoodles() {
        Path folder = temp.resolve("class/Ann Lee_7_assignsubmission_file");
        Fixtures.write(folder.resolve("Bag.java"), bag);
        Fixtures.write(
                folder.resolve("BagTest.java"), Fixtures.read(hw.resolve("solution/src/test/java/BagTest.java")));
        Path sheet = Fixtures.write(
                temp.resolve("sheet.csv"),
                "Identifier,Full name,Grade,Maximum grade,Last modified (grade)\nParticipant 7,Ann Lee,,10.00,-\n");

        Run moodle = grade("--gradebook", sheet);
        assertThat(moodle.out()).contains("Ann Lee (7) has 24 / 22, but this import takes no more");
        assertThat(moodle.file("upload.csv")).contains(",10.00,");

        Fixtures.write(sheet, "id,name\n7,Ann Lee\n");
        assertThat(grade("--gradebook", sheet).file("upload.csv")).contains("24.00");
    }

    @Test
    @Tag("slow")
    void theAutograderNeedsNoFileButItsOwn() throws IOException {
        Path zip = unpacked("export", "gradescope");

        Run run =
                Run.of("-a", zip.resolve("assignment"), hw.resolve("solution"), "--single", "-o", temp.resolve("out"));

        assertThat(run.score("solution")).isEqualTo("24");
        assertThat(zip.resolve("lib/pmd/pmd-java.jar")).exists();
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
        assertThat(run.out())
                .contains(
                        "Bag.count does not use recursion",
                        "Your tests pass on your own program",
                        "NOT check 15 of the 22 points");
        assertThat(FileTree.read(project.resolve("hand-in/submission.zip")))
                .containsOnlyKeys("Bag.java", "BagTest.java");
        assertThat(Fixtures.contents(project.resolve("check/assignment")).values())
                .noneMatch(text -> text.contains("countFrom"));
    }

    private Path unpacked(String... command) throws IOException {
        Path out = temp.resolve("written");
        Run run = Run.of(ArrayUtils.addAll(
                new Object[] {"-a", hw},
                Stream.concat(Stream.of(command), Stream.of("-o", out)).toArray()));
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
