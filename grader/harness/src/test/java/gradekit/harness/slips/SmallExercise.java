package gradekit.harness.slips;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Source;
import gradekit.harness.compile.SuiteCompiler;
import gradekit.harness.criteria.ExpectedOutput;
import gradekit.harness.criteria.RubricCheck;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.Verdict;
import gradekit.harness.rubric.Comparison;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.SlipPolicy;
import gradekit.harness.worker.Calibration;
import gradekit.harness.worker.Check;
import gradekit.harness.worker.InProcessWorker;
import gradekit.harness.worker.Job;
import gradekit.harness.worker.Message;
import gradekit.harness.worker.SuiteFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An exercise with plain tests, for searches inside the test's own JVM. Each test is a criterion of ten points. */
final class SmallExercise {
    static final String RIGHT = """
            public class Shop {
                private int stock;

                public Shop(int stock) {
                    this.stock = stock;
                }

                public int left() {
                    return stock;
                }

                public static int dearest(int... prices) {
                    int best = 0;
                    for (int i = 0; i < prices.length; i++) {
                        if (prices[i] > best) {
                            best = prices[i];
                        }
                    }
                    return best;
                }

                public static double half(int price) {
                    return price / 2.0;
                }

                public static boolean isTea(String item) {
                    return item.equals("tea");
                }

                public static int tip(int price) {
                    return price + 2;
                }

                public static void receipt(int price) {
                    System.out.println("Your receipt");
                    if (price < 10) {
                        System.out.println("It is cheap: " + price);
                    } else {
                        System.out.println("It is not cheap: " + price);
                    }
                }
            }
            """;
    private static final String TESTS = """
            import static org.junit.jupiter.api.Assertions.*;
            import java.io.*;
            import org.junit.jupiter.api.Test;
            class ShopTest {
                @Test void left() { assertEquals(3, new Shop(3).left()); }
                @Test void first() { assertEquals(9, Shop.dearest(9, 2, 4)); }
                @Test void middle() { assertEquals(7, Shop.dearest(1, 7, 3)); }
                @Test void last() { assertEquals(8, Shop.dearest(5, 2, 8)); }
                @Test void half() { assertEquals(1.5, Shop.half(3)); assertEquals(2, Shop.half(4)); assertEquals(4, Shop.half(8)); }
                @Test void tea() { assertTrue(Shop.isTea(new String("tea"))); }
                @Test void tip() { assertEquals(5, Shop.tip(3)); }
                @Test void cheap() { assertEquals("Your receipt\\nIt is cheap: 4\\n", receipt(4)); }
                @Test void dear() { assertEquals("Your receipt\\nIt is not cheap: 40\\n", receipt(40)); }
                @Test void edge() { assertEquals("Your receipt\\nIt is not cheap: 10\\n", receipt(10)); }
                static String receipt(int price) {
                    ByteArrayOutputStream out = new ByteArrayOutputStream();
                    System.setOut(new PrintStream(out, true));
                    Shop.receipt(price);
                    return out.toString().replace("\\r", "");
                }
            }
            class TillTest {
                @Test void opens() { assertTrue(new Till().open()); }
                @Test void exists() { assertNotNull(new Till()); }
                @Test void valid() { assertTrue(Till.VALID > 0); }
                @Test void invalid() { assertEquals(2, Till.INVALID); }
                @Test void even() { assertEquals(0, Till.INVALID % 2); }
                @Test void positive() { assertTrue(Till.INVALID > 0); }
            }
            """;
    static final String TILL =
            "class Till { static int VALID = 1; static int INVALID = 2; boolean open() { return Shop.tip(0) > 0; } }";
    private static final InProcessWorker WORKER = start();
    private static final List<String> CHECKS = checksOf("ShopTest");
    private static final SearchGoal GOAL = new SearchGoal(
            new SlipPolicy(BigDecimal.ONE, BigDecimal.valueOf(2), BigDecimal.valueOf(4), 3),
            BigDecimal.valueOf(100),
            CHECKS.stream()
                    .map(check -> new SearchGoal.Criterion(10, List.of(check)))
                    .toList());

    private SmallExercise() {}

    /** Returns the right program with texts replaced: old, new, old, new. */
    static String with(String... changes) {
        String text = RIGHT;
        for (int i = 0; i < changes.length; i += 2) {
            assertThat(text).containsOnlyOnce(changes[i]);
            text = text.replace(changes[i], changes[i + 1]);
        }
        return text;
    }

    /** Returns the last draft that the search reports, or the program as it is. */
    static Draft search(String program) {
        return search(List.of(new Source("Shop.java", program)), GOAL, Job.Supplies.NONE);
    }

    /** Searches in an exercise whose tests also use a second class, {@link #TILL}. */
    static Draft searchWithASecondClass(String program, String till) {
        List<SearchGoal.Criterion> criteria = new ArrayList<>(GOAL.criteria());
        criteria.add(new SearchGoal.Criterion(30, checksOf("TillTest")));
        SearchGoal goal = new SearchGoal(GOAL.policy(), GOAL.points(), criteria);
        return search(
                List.of(new Source("Shop.java", program), new Source("Till.java", till)), goal, Job.Supplies.NONE);
    }

    /** Searches with one check alone, which compares what main prints with a text. */
    static Draft searchForOutput(String program, String expected) {
        String check = "shop.output#first";
        Map<String, RubricCheck> io = Map.of(check, new ExpectedOutput("first", List.of(), expected, Comparison.WORDS));
        SearchGoal goal =
                new SearchGoal(GOAL.policy(), GOAL.points(), List.of(new SearchGoal.Criterion(100, List.of(check))));
        Job.Supplies supplies = new Job.Supplies(List.of(), Map.of(), List.of(), Calibration.NONE, io);
        return search(List.of(new Source("Shop.java", program)), goal, supplies);
    }

    private static Draft search(List<Source> sources, SearchGoal goal, Job.Supplies supplies) {
        Draft best = Draft.unedited(sources, 17);
        for (Message message : run(best.sources(), new Job.Search(goal), supplies)) {
            best = message instanceof Message.Found found ? found.draft() : best;
        }
        return best;
    }

    /** Returns the points of a draft, after the cost of its slips. */
    static double score(Draft draft) {
        return GOAL.earned(outcomes(draft.sources())) - GOAL.cost(draft);
    }

    static Map<String, Outcome> outcomes(List<Source> sources) {
        Map<String, Outcome> outcomes = new HashMap<>();
        for (Message message : run(sources, Job.Task.of(CHECKS), Job.Supplies.NONE)) {
            if (message instanceof Message.Finished finished) {
                outcomes.put(finished.check(), finished.outcome());
            }
        }
        return outcomes;
    }

    static List<Verdict> verdictsOfTill(Draft draft) {
        return run(draft.sources(), Job.Task.of(checksOf("TillTest")), Job.Supplies.NONE).stream()
                .filter(Message.Finished.class::isInstance)
                .map(message -> ((Message.Finished) message).outcome().verdict())
                .toList();
    }

    private static List<Message> run(List<Source> sources, Job.Task task, Job.Supplies supplies) {
        return WORKER.run(new Job(
                new Job.Setup(17, List.of("Shop"), List.of(), false, Set.of()),
                new Exercise("shop", null, "Shop", 200_000L, null, false, null, null, null, null),
                supplies,
                Job.Code.of(sources),
                task,
                List.of()));
    }

    private static List<String> checksOf(String testClass) {
        return WORKER.ready().checks().stream()
                .filter(check -> check.testClass().equals(testClass))
                .map(Check::id)
                .toList();
    }

    private static InProcessWorker start() {
        try {
            Map<String, byte[]> files = SuiteCompiler.compile(
                    List.of(new Source("Shop.java", RIGHT), new Source("Till.java", TILL)),
                    List.of(new Source("ShopTest.java", TESTS)),
                    List.of(),
                    17);
            return new InProcessWorker(new SuiteFiles(files, List.of(), List.of()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
