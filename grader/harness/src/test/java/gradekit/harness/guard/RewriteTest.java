package gradekit.harness.guard;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Libraries;
import gradekit.harness.compile.Source;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.run.CpuTimer;
import gradekit.harness.run.Session;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RewriteTest {

    private static final CpuTimer TIMER = new CpuTimer();
    private static final ExerciseCompiler BUILDER = new ExerciseCompiler(17, List.of("Subject"));

    @Property(tries = 60, seed = "1")
    void rewrittenCodeBehavesAsTheOriginal(@ForAll("statements") String body, @ForAll int input) throws Exception {
        Build build = compile("""
                record Pair(int a, String b) {}
                enum Side { LEFT, RIGHT }
                static int twice(int y) { return y < 0 || y > 5 ? y : twice(y + 1) * 2; }
                public static String run(int x) {
                    List<Object> log = new ArrayList<>();
                    try { %s } catch (RuntimeException e) { log.add(e.getClass()); }
                    return x + " " + log;
                }""".formatted(body));
        ClassLoader plain = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) {
                return defineClass(
                        name, build.classes().get(name), 0, build.classes().get(name).length);
            }
        };
        GuardedClasses guarded =
                new GuardedClasses(build, new AllowList(List.of(), false, Libraries.NONE), new Coverage(build));

        assertThat(guarded.refusals()).isEmpty();
        assertThat(inSession(guarded, input)).isEqualTo(run(plain, input));
    }

    @Provide
    Arbitrary<String> statements() {
        Arbitrary<String> simple = Arbitraries.of(
                "x = x * 31 + 7;",
                "log.add(100 / (x % 3));",
                "log.add(new Pair(x, \"p\" + x));",
                "x += twice(x % 5);",
                "x += java.util.stream.IntStream.of(x, 2).map(Math::abs).boxed().reduce(0, Integer::sum);",
                "log.add(switch (Side.values()[x & 1]) { case LEFT -> 1L; case RIGHT -> { yield 2.5; } });",
                "assert x != x;",
                "log.add(new int[2][x & 3].length + String.format(\"%x\", x));");
        Arbitrary<String> shapes = Arbitraries.of(
                "A B",
                "if (x % 2 == 0) { A } else { B }",
                "for (int I = 0; I < 3; I++) { A if (x % 5 == 0) continue; B }",
                "{ int I = 0; do { A if (x % 7 == 0) break; B } while (++I < 2); }",
                "try { A } catch (ArithmeticException | Error I) { B }",
                "try { A } finally { B }",
                "synchronized (log) { A } B",
                "switch (x % 3) { case 0: A case 1: B break; default: x++; }");
        return Arbitraries.recursive(
                () -> simple,
                inner -> Combinators.combine(shapes, inner, inner)
                        .as((shape, a, b) -> Pattern.compile("\\b[ABI]\\b")
                                .matcher(shape)
                                .replaceAll(match -> switch (match.group()) {
                                    case "A" -> a;
                                    case "B" -> b;
                                    default -> "v" + (a.length() + b.length());
                                })),
                3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            new java.io.PrintWriter("f");                                          | new java.io.PrintWriter(String)
            new java.io.PrintStream("f") {};                                       | new java.io.PrintStream(String)
            java.util.function.Consumer<TimeZone> c = TimeZone::setDefault;            | java.util.TimeZone.setDefault(TimeZone)
            new java.util.concurrent.ConcurrentHashMap<>() {}.search(1, null); | java.util.concurrent.ConcurrentHashMap.search(long, BiFunction)
            interface I { void forEach(long n, java.util.function.BiConsumer<? super String, ? super String> c); } class M extends java.util.concurrent.ConcurrentHashMap<String, String> implements I {} ((I) new M()).forEach(1, null); | java.util.concurrent.ConcurrentHashMap.forEach(long, BiConsumer)
            Object o = java.io.FileDescriptor.in;                                 | java.io.FileDescriptor.in
            "".getClass().getClassLoader().loadClass("");                          | java.lang.ClassLoader.loadClass(String)
            new javax.swing.JFrame();                                              | new javax.swing.JFrame()
            """)
    void aCallIsJudgedByTheMemberThatItReaches(String statement, String member) throws Exception {
        assertThat(guarded("void run() throws Exception { " + statement + " }")
                        .refusals()
                        .values())
                .containsExactly(member);
    }

    @Test
    void theRubricCanWidenTheList() throws Exception {
        Build build = compile("void run() { new java.io.File(\"f\").getName(); }");

        assertThat(new GuardedClasses(
                                build, new AllowList(List.of("java.io.File new getName"), false, Libraries.NONE), null)
                        .refusals())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Set<int[]> seen = new HashSet<>();                                         | true
            Map<Subject, String> names = new HashMap<>();                              | true
            Map<String, List<Set<Subject>>> nested = new HashMap<>();                  | true
            List<int[]> all = List.of(); int n = new HashSet<>(all).size();            | true
            java.util.function.Supplier<Object> now = java.time.LocalDate::now;        | true
            int address = System.identityHashCode(this);                               | true
            Map<String, int[]> rows = new HashMap<>();                                 | false
            record Spot(int x) {} Set<Spot> seen = new HashSet<>();                    | false
            List<int[]> all = List.of(); Set<String> names = new HashSet<>();          | false
            class Node { List<Node> kids; } int n = new HashSet<>(List.of(1)).size();  | false
            String label = "freeMemory of java/util/Date";                             | false
            """)
    void aProgramMayVaryOnlyIfItHashesByAddressOrReadsWhatIsNotFaked(String statements, boolean mayVary)
            throws Exception {
        assertThat(guarded("void run() { " + statements + " return; }").mayVary())
                .isEqualTo(mayVary);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            javax.swing.JLabel label = new javax.swing.JLabel(x > 0 ? "yes" : "no"); label.setForeground(java.awt.Color.RED); return label.getText(); | yes
            java.util.function.Supplier<String> text = new javax.swing.JTextArea("abc")::getText; return text.get(); | abc
            return new ProcessBuilder("clear").inheritIO().start().waitFor(); | 0
            """)
    void imitatedTypesHoldTheirTextAndStartNothing(String statements, String result) throws Exception {
        GuardedClasses classes = guarded("public static Object run(int x) throws Exception { " + statements + " }");

        assertThat(classes.refusals()).isEmpty();
        assertThat(inSession(classes, 1)).hasToString(result);
    }

    private static GuardedClasses guarded(String members) throws IOException {
        return new GuardedClasses(compile(members), new AllowList(List.of(), false, Libraries.NONE), null);
    }

    private static Build compile(String members) throws IOException {
        return BUILDER.build(
                ExerciseClasses.of("Subject"),
                List.of(new Source("Subject.java", "import java.util.*; public class Subject { " + members + " }")),
                files -> {});
    }

    private static Object inSession(GuardedClasses classes, int input) throws Exception {
        Exercise exercise = new Exercise("subject", null, "Subject", null, null, false, null, null, null, null);
        try (Session session = new Session(exercise, classes, TIMER, null, List.of())) {
            return run(session.open().classes().load(), input);
        }
    }

    private static Object run(ClassLoader loader, int input) throws Exception {
        return loader.loadClass("Subject").getMethod("run", int.class).invoke(null, input);
    }
}
