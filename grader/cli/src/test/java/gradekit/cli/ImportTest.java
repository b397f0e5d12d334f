package gradekit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.course.Zips;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.SuiteCompiler;
import gradekit.harness.input.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code new --from}, on projects of several layouts. Each must come out as an assignment that passes verify. */
class ImportTest {
    private static final String ADDER = "public class Adder { public int add(int a, int b) { return a + b; } }";
    private static final String ADDER_TEST = """
            import org.junit.*;
            public class AdderTest { @Test public void adds() { Assert.assertEquals(3, new Adder().add(1, 2)); } }""";

    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({
        "'', ''",
        "src/, src/",
        "src/, test/",
        "src/main/java/, src/test/java/",
        "app/src/main/java/, app/src/test/java/"
    })
    void testsAreToldFromSourcesAndTheProjectStaysAsItIs(String sources, String tests) throws IOException {
        write(sources + "Adder.java", "\uFEFF" + ADDER.replace("{ ", "{\r\n"), tests + "AdderTest.java", ADDER_TEST);
        write(
                "build/Adder.java",
                ADDER,
                "bin/Adder.class",
                "",
                ".idea/workspace.xml",
                "",
                "README.txt",
                "",
                "notes.txt",
                "");
        Map<String, String> before = Fixtures.contents(temp.resolve("project"));

        assertThat(bringIn().exit()).isZero();

        assertThat(Fixtures.contents(temp.resolve("hw")).keySet())
                .containsExactly(
                        "solution/src/main/java/Adder.java",
                        "starter/src/main/java/Adder.java",
                        "tests/rubric.toml",
                        "tests/src/test/java/AdderTest.java");
        assertThat(Fixtures.contents(temp.resolve("project"))).isEqualTo(before);
        assertThat(verify()).containsPattern("ok +solution +1\nok +starter +0\n");
    }

    @Test
    void aRecordStaysTheStudentsToChange() throws IOException {
        write("Adder.java", ADDER, "AdderTest.java", ADDER_TEST, "Sum.java", "public record Sum(int value) {}");

        assertThat(bringIn().exit()).isZero();

        assertThat(temp.resolve("hw/starter/src/main/java/Sum.java")).exists();
        assertThat(temp.resolve("hw/tests/rubric.toml")).content().doesNotContain("provided");
    }

    @Test
    void stubsKeepSignaturesAndJavadocAndNoLineOfTheAnswer() throws IOException {
        write(
                "src/zoo/Cat.java",
                """
                package zoo;
                import java.util.List;
                import java.util.TreeSet;
                /** A cat. */
                public class Cat extends Animal<String> implements Named {
                    /** Lives at birth. */
                    public static final int LIVES = 9;
                    public static final List<String> FOODS = List.of("SECRET");
                    private static final int SECRET = 4;
                    private final TreeSet<String> secrets = new TreeSet<>();
                    int age, secretAge = SECRET;
                    static { System.out.print("SECRET".substring(6)); }
                    public enum Mood { CALM("SECRET") { int x() { return 1; } }; Mood(String secret) { } abstract int x(); }
                    public record Paw(int claws) { public Paw { claws += SECRET; } public Paw() { this(SECRET); } }
                    private class SecretNode { }
                    private class Link { }
                    protected Link head;
                    /**
                     * Makes one.
                     *
                     * @param name what it is called
                     */
                    public Cat(String name) { super(name + "SECRET", SECRET, 'S'); } // SECRET
                    @Override public String name() { return secretHelper(); }
                    String secretHelper() { return "SECRET"; }
                    int legs() { return SECRET; }
                }
                class SecretHelper { }
                """,
                "src/zoo/Animal.java",
                """
                package zoo;
                public abstract class Animal<T> { protected Animal(T name, long legs, char... marks) { } abstract int legs(); }
                """,
                "src/zoo/Named.java",
                "package zoo;\n\npublic interface Named { String name(); }",
                "test/zoo/CatTest.java",
                """
                package zoo;
                import org.junit.jupiter.api.*;
                abstract class AnyTest { @Test void legs() { Assertions.assertEquals(4, new Cat("a").legs()); } }
                class CatTest extends AnyTest { @Test void age() { Assertions.assertEquals(0, new Cat("a").age); } }
                """);

        bringIn();

        Map<String, String> stubs = Fixtures.contents(temp.resolve("hw/starter/src/main/java"));
        assertThat(String.join("", stubs.values()))
                .doesNotContainIgnoringCase("secret")
                .doesNotContain("TreeSet");
        assertThat(stubs.get("zoo/Cat.java"))
                .contains(
                        "/** A cat. */",
                        "LIVES = 9;",
                        "     * @param name what it is called\n     */\n    public Cat(String name) {");
        assertThat(temp.resolve("hw/tests/rubric.toml"))
                .content()
                .contains("provided = [\"zoo/Named.java\"]", "points = 2\ntests = [\"zoo.CatTest\"]");
        assertThat(verify()).containsPattern("ok +starter +0\n");
    }

    @Test
    void stubsKeepEveryKindOfSignatureAndNoCommentInsideOne() throws IOException {
        write("Adder.java", """
                import java.io.IOException;
                import java.util.*;
                public class Adder /* SECRET { */ {
                    public sealed interface Term<T extends Comparable<T>> extends Cloneable permits Sum { }
                    public record Sum(String name, int... parts) implements Term<String> { }
                    public @interface Marked { int level() default 1; }
                    @SuppressWarnings("a//b")
                    public static <T> List<T> all(@Deprecated final T first, /* SECRET */ T... more) throws IOException { return null; }
                    public int add(int a, int b) // SECRET
                    { return a + b; }
                }""", "AdderTest.java", ADDER_TEST);
        bringIn();
        assertThat(temp.resolve("hw/starter/src/main/java/Adder.java"))
                .content()
                .doesNotContain("SECRET")
                .contains(
                        "public sealed interface Term<T extends Comparable<T>> extends Cloneable permits Sum {",
                        "public record Sum(String name, int... parts) implements Term<String> {",
                        "int level() default 1;",
                        "\"a//b\")",
                        "public static <T> List<T> all(@Deprecated final T first, T... more) throws IOException {");
        assertThat(verify()).containsPattern("ok +starter +0\n");
    }

    @Test
    void aStudentNeedNotHandInAnExceptionClassUnlessTheTestsTryItOut() throws IOException {
        Path bank = Kits.SHIPPED.home().resolve("tests/samples/exercises/bank");
        assertThat(Run.of("new", temp.resolve("bank"), "--from", bank.resolve("project"))
                        .out())
                .contains("need not hand them in: InsufficientFundsException.java.");
        Fixtures.write(
                temp.resolve("ann/BankAccount.java"),
                Fixtures.read(bank.resolve("project/src/main/java/BankAccount.java")));
        assertThat(Run.of("-a", temp.resolve("bank"), temp.resolve("ann"), "-o", temp.resolve("out"))
                        .report("ann"))
                .contains("Full marks");

        write(
                "Adder.java",
                ADDER,
                "TooBig.java",
                "public class TooBig extends Exception { public TooBig(int n) { super(\"SECRET\"); } }");
        write("AdderTest.java", ADDER_TEST.replace("Assert.", "new TooBig(1); Assert."));
        assertThat(bringIn().out()).doesNotContain("need not hand");
        assertThat(temp.resolve("hw/starter/src/main/java/TooBig.java"))
                .content()
                .doesNotContain("SECRET");
    }

    @Test
    void aMethodThatTheTestsCallIsNotGivenAwayWithItsClass() throws IOException {
        write(
                "Adder.java",
                ADDER,
                "TooBig.java",
                "public class TooBig extends Error { public String why() { return \"SECRET\"; } }");
        write("AdderTest.java", ADDER_TEST.replace("Assert.", "try { } catch (TooBig e) { e.why(); } Assert."));

        assertThat(bringIn().exit()).isZero();

        assertThat(temp.resolve("hw/starter/src/main/java/TooBig.java"))
                .content()
                .doesNotContain("SECRET");
    }

    @Test
    void jarsDataAndResourcesGoWhereTheyBelongAndIntoTheHandout() throws IOException {
        Map<String, byte[]> library = SuiteCompiler.compile(
                List.of(),
                List.of(new Source(
                        "In.java", "package course; public class In { public static int one() { return 1; } }")),
                List.of(),
                17);
        Fixtures.write(temp.resolve("common/course.jar"), Zips.of(library));
        write(".classpath", "<classpathentry kind=\"lib\" path=\"../common/course.jar\"/>");
        write(
                "lib/junit.jar",
                Fixtures.zip("org/junit/Test.class", ""),
                "lib/mocks.jar",
                Fixtures.zip("org/mockito/Mock.class", ""));
        write(
                "src/main/java/Adder.java",
                ADDER.replace("a + b", "a * course.In.one() + b"),
                "src/test/java/AdderTest.java",
                ADDER_TEST);
        write(
                "data/expected.txt",
                "2",
                "data/scores.csv",
                "1",
                "src/main/resources/words.txt",
                "a",
                "src/test/resources/answers.txt",
                "b");

        assertThat(bringIn().out()).contains("lib/ holds libraries that students get, and may use: course.jar\n");

        assertThat(Fixtures.contents(temp.resolve("hw")).keySet())
                .contains(
                        "tests/lib/mocks.jar",
                        "tests/hidden-data/data/expected.txt",
                        "tests/data/data/scores.csv",
                        "tests/src/test/resources/answers.txt")
                .noneMatch(path -> path.contains("junit.jar"));
        Run.of("handout", "-a", temp.resolve("hw"));
        Map<String, byte[]> handout = FileTree.read(temp.resolve("hw/reports/handout"));
        assertThat(handout.keySet())
                .contains(
                        "lib/course.jar",
                        "check/assignment/lib/course.jar",
                        "data/scores.csv",
                        "src/main/resources/words.txt")
                .noneMatch(path -> path.matches(".*(answers|mocks|expected).*"));
        assertThat(new String(handout.get("pom.xml"), UTF_8)).contains("/lib/course.jar</systemPath>");
    }

    @Test
    void aStarterInsideTheProjectIsKeptApartAndItsFinishedFilesAreProvided() {
        write("Adder.java", ADDER, "Tools.java", "class Tools { }", "AdderTest.java", ADDER_TEST);
        write("start/Adder.java", ADDER.replace("a + b", "0"), "start/Tools.java", "class Tools {\n}");
        assertThat(bringIn().err()).contains("The class Adder is in both", "--starter");

        Run.of(
                "new",
                temp.resolve("hw"),
                "--from",
                temp.resolve("project"),
                "--starter",
                temp.resolve("project/start"));

        assertThat(temp.resolve("hw/tests/rubric.toml")).content().contains("provided = [\"Tools.java\"]");
        assertThat(verify()).containsPattern("ok +starter +0\n");
    }

    @Test
    void aProjectThatCannotBeAnAssignmentIsRefusedAndNothingIsWritten() {
        assertThat(bringIn().err()).contains("is not a folder");
        write("Adder.java", ADDER);
        assertThat(bringIn().err()).contains("holds no JUnit test");
        write("AdderTest.java", ADDER_TEST);
        assertThat(Run.of("new", temp.resolve("project/hw"), "--from", temp.resolve("project"))
                        .err())
                .contains("Name a folder beside it");
        write("Adder.java", ADDER.replace(";", ""));
        assertThat(bringIn().err()).contains("Adder.java:1: error: ';' expected");
        assertThat(temp.resolve("hw")).doesNotExist();
    }

    @Test
    void aHelperThatTypesIsATestAnInterfaceThatSaysSoIsGivenAndAnUnclearLibraryIsNamed() {
        write(
                "Adder.java",
                ADDER,
                "AdderTest.java",
                ADDER_TEST,
                "Keys.java",
                "class Keys { void type() { System.setIn(null); } }");
        write("Sum.java", "/** DO NOT MODIFY. */ interface Sum { default int zero() { return 0; } }");
        write(
                "build.gradle",
                "dependencies {\n  implementation libs.gson\n  testImplementation 'junit:junit:4.13.2'\n}");

        assertThat(bringIn().out())
                .contains("its version is unclear: implementation libs.gson.")
                .doesNotContain("junit:junit");

        assertThat(temp.resolve("hw/tests/src/test/java/Keys.java")).exists();
        assertThat(temp.resolve("hw/tests/rubric.toml")).content().contains("provided = [\"Sum.java\"]");
    }

    private Run bringIn() {
        return Run.of("new", temp.resolve("hw"), "--from", temp.resolve("project"));
    }

    private String verify() {
        Run run = Run.of("verify", "-a", temp.resolve("hw"));
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
        return run.out();
    }

    private void write(Object... pathsAndContents) {
        for (int i = 0; i < pathsAndContents.length; i += 2) {
            Fixtures.write(temp.resolve("project/" + pathsAndContents[i]), pathsAndContents[i + 1]);
        }
    }
}
