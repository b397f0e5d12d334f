package gradekit.harness.slips;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.SlipPolicy;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The repair needs only the compiler, so no check runs here. */
class CompileRepairTest {
    private static final Judge COMPILER = new OnlyCompiles();
    private static final String RIGHT = """
            import java.util.List;

            public class Box {
                int sum(int[] items) {
                    int total = 0;
                    for (int i = 0; i < items.length; i++) {
                        total += items[i];
                    }
                    return total;
                }

                static void show(List<String> names) {
                    System.out.println("Names: " + names);
                }
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            return total;          | return total                     | A missing semicolon
            items.length           | items.length()                   | length, length() and size() mixed up
            += items[i]            | += item[i]                       | A misspelt name
            System.out             | system.out                       | A wrong capital or small letter
            "Names: "              | \u201cNames: \u201d              | A character that Java does not accept
            + names);              | + names;                         | A missing or stray bracket
            i++) {                 | i++)                             | A missing or stray curly brace
            total += items[i];     | total += items[i]; }             | A missing or stray curly brace
            int total = 0;         | total = 0;                       | A variable that is never declared
            return total;          | return total; throw new Error(); | The starter's stub is still there
            int sum(               | sum(                             | A method without a return type
            int total = 0;         | final int total = 0;             | A final variable that has to change
            ; i < items.length;    | , i < items.length,              | A missing or stray symbol
            items.length           | items.lenght                     | A misspelt name
            += items[i]            | += numbers[i]                    | A variable called by another name
            """)
    void aSlipIsUndone(String old, String written, String title) throws IOException {
        Draft draft = repairs(with(old, written)).get(0);

        assertThat(draft.slips()).extracting(Slip::title).containsExactly(title);
        assertThat(draft.slips().get(0).kind()).isEqualTo(Slip.Kind.COMPILE);
        assertThat(draft.sources().get(0).text())
                .isEqualToIgnoringWhitespace(RIGHT)
                .hasLineCount(15);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            return total;  | ~~         | return total; | true
            return total;  | ~~         | return 0;     | false
            int total = 0; | int total; | total = 0;    | false
            return total;  | int n = 1; return answer; | return n; | true
            """)
    void toChooseAValueOrAVariableIsLogic(String old, String written, String choice, boolean blind) throws IOException {
        assertThat(repairs(with(old, written)).stream().flatMap(draft -> draft.slips().stream()))
                .allMatch(slip -> slip.kind() == Slip.Kind.LOGIC)
                .anyMatch(slip ->
                        slip.blind() == blind && slip.changes().get(0).after().contains(choice));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            if (total > 0); { total++; } else { total--; }       | A missing or stray symbol
            try { total++; } catch (java.io.IOException e) { }   | A catch for an exception that cannot happen
            if (total > 0) { int most = 1; } total += most;      | A variable used outside the block that declares it
            int total = 1;                                       | A variable declared twice
            total = new java.util.Stack<Box>().indxOf(this);     | A misspelt name
            """)
    void aSlipInAFurtherStatementIsNamed(String statement, String title) throws IOException {
        Draft draft =
                repairs(with("return total;", statement + " return total;")).get(0);

        assertThat(draft.slips()).extracting(Slip::title).containsExactly(title);
        assertThat(draft.leftOut()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int area();               | int area()         | A missing semicolon
            this.side = side;         | side = side;       | A field that never gets its value
            public int area() {       | public int aera() { | A method with another name
            hasNext() {               | hasnext() {        | A method with another name
            String toString           | String tostring    | A method with another name
            abstract class Flat       | class Flat         | A class that has to be abstract
            public int area() {       | int area() {       | A method that has to be public
            public String toString    | private String toString | A method that has to be public
            Flat implements Shape     | Flat extends Shape | extends and implements mixed up
            Tile extends Box          | Tile implements Box | extends and implements mixed up
            Comparable<Box>           | Comparable         | A Comparable that does not say what it compares
            public int compareTo(Box  | public int order(Box | A missing method, without which the class does not compile
            """)
    void aSlipInAFamilyOfClassesIsNamed(String old, String written, String title) throws IOException {
        String right = """
                interface Shape {
                    int area();
                    default boolean isFlat() { return true; }
                }
                abstract class Flat implements Shape {
                    abstract int corners();
                }
                abstract class Tile extends Box { Tile() { super(1); } }
                class Box extends Flat implements Comparable<Box> {
                    public int compareTo(Box other) { return side - other.side; }
                    private final int side;
                    Box(int side) { this.side = side; }
                    int corners() { return 4; }
                    @Override public int area() { return side * side; }
                    @Override public String toString() { return "box"; }
                    Object parts = new java.util.Iterator<Box>() {
                        public boolean hasNext() { return false; }
                        public Box next() { return null; }
                    };
                }
                """;

        assertThat(repairs(right.replace(old, written)).get(0).slips())
                .extracting(Slip::title)
                .containsExactly(title);
    }

    @Test
    void theSameSlipManyTimesIsOneAndShowsEveryLine() throws IOException {
        Draft draft = repairs(RIGHT.replaceAll("(?m)^( .*);$", "$1")).get(0);

        assertThat(draft.slips()).hasSize(1);
        assertThat(draft.slips().get(0).changes())
                .extracting(change -> change.line().number())
                .containsExactly(5, 7, 9, 13);
    }

    @Test
    void aMisspeltImportIsOneSlipWithBothOfItsChanges() throws IOException {
        Draft draft = repairs(with("java.util.", "java.utils.")).get(0);

        assertThat(draft.slips()).extracting(Slip::title).containsExactly("A missing import");
        assertThat(draft.slips().get(0).changes())
                .extracting(Slip.Change::after)
                .containsExactly("", "import java.util.List; public class Box {");
    }

    @Test
    void aClassOfTheStudentsOwnIsImportedAndARecordsFieldIsCalled() throws IOException {
        List<Source> sources = List.of(
                new Source("Box.java", "package shop;\nimport shop.model.Item;\nclass Box { Item item; Price price; }"),
                new Source("Item.java", "package shop.model; public record Item(int cents) {}"),
                new Source(
                        "Price.java",
                        "package shop.model; public class Price { int of(Item item) { return item.cents; } }"));

        assertThat(repairs(Draft.unedited(sources, 17)).get(0).slips())
                .extracting(Slip::title)
                .containsExactly("A missing import", "A call without its round brackets");
    }

    @Test
    void anExceptionIsDeclaredAsAStudentWouldWriteIt() throws IOException {
        Draft draft =
                repairs(with("return total;", "Thread.sleep(1); return total;")).get(0);

        assertThat(draft.slips().get(0).changes())
                .extracting(Slip.Change::after)
                .containsExactly("int sum(int[] items) throws InterruptedException {");
    }

    @Test
    void anEmptyMethodIsLeftOutAndNeverFilledIn() throws IOException {
        assertThat(repairs("class Box {\n boolean isOpen() { }\n}"))
                .singleElement()
                .satisfies(draft -> {
                    assertThat(draft.slips()).isEmpty();
                    assertThat(draft.leftOut()).hasSize(1);
                });
    }

    // From Java 25 on, the method after the } would compile, as part of a file without a class.
    @ParameterizedTest
    @CsvSource({"show(List<String> names)", "main(String[] names)"})
    void aStrayBraceIsNeverTakenForNewerJava(String last) throws IOException {
        Draft draft = repairs(with("return total;\n    }", "return total;\n    }\n    }")
                        .replace("show(List<String> names)", last))
                .get(0);

        assertThat(draft.slips()).extracting(Slip::title).containsExactly("A missing or stray curly brace");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''            | Item first;
            Item first;   | ''
            Item first;   | Box.Item last() { return first; }
            """)
    void aClassInsideAnotherIsTakenOutAndKeepsItsLines(String before, String after) throws IOException {
        Draft draft = ClassNames.takenOut(
                "Item",
                draftOf("public class Box {\n" + before + "\nprivate static class Item {\nint weight;\n}\n" + after
                        + "\n}\n"));
        Source file = draft.sources().get(0);

        assertThat(COMPILER.compiler(17)
                        .build(ExerciseClasses.of("Item"), draft.sources(), files -> {})
                        .classes())
                .containsOnlyKeys("Box", "Item");
        assertThat(file.lineAt(file.text().indexOf("weight")).number()).isEqualTo(4);
        assertThat(draft.slips()).extracting(Slip::kind).containsExactly(Slip.Kind.NAME);
    }

    private static String with(String old, String written) {
        assertThat(RIGHT).containsOnlyOnce(old);
        return RIGHT.replace(old, written);
    }

    private static Draft draftOf(String text) {
        return Draft.unedited(List.of(new Source("Box.java", text)), 17);
    }

    private static List<Draft> repairs(String text) throws IOException {
        return repairs(draftOf(text));
    }

    private static List<Draft> repairs(Draft broken) throws IOException {
        List<Draft> drafts = new ArrayList<>();
        SearchGoal goal = new SearchGoal(new SlipPolicy(null, null, null, null), BigDecimal.TEN, List.of());
        new CompileRepair(COMPILER, goal, draft -> {
                    drafts.add(draft);
                    return Optional.empty();
                })
                .repair(broken);
        return drafts;
    }

    private static final class OnlyCompiles implements Judge {
        private final Map<Integer, ExerciseCompiler> builders = new HashMap<>();

        @Override
        public ExerciseCompiler compiler(int javaLevel) {
            return builders.computeIfAbsent(javaLevel, level -> new ExerciseCompiler(level, List.of("Box")));
        }

        @Override
        public ExerciseClasses classes() {
            return ExerciseClasses.of("Box");
        }

        @Override
        public Analysis analyze(Draft draft) throws IOException {
            return compiler(draft.javaLevel()).analyze(classes(), draft.sources());
        }

        @Override
        public boolean exhausted() {
            return false;
        }

        @Override
        public Set<String> expectedTexts() {
            throw new AssertionError("a repair needs no check");
        }

        @Override
        public Optional<Build> build(Draft draft) {
            throw new AssertionError("a repair needs no class file");
        }

        @Override
        public Optional<Results> score(Build build, List<String> checks) {
            throw new AssertionError("a repair runs nothing");
        }

        @Override
        public Map<String, Outcome> look(
                Build build, Look look, List<String> checks, BiPredicate<String, Outcome> stop) {
            throw new AssertionError("a repair runs nothing");
        }

        @Override
        public Map<String, Map<SourceLine, Integer>> trace(Build build, List<String> checks) {
            throw new AssertionError("a repair runs nothing");
        }
    }
}
