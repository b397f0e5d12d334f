package gradekit.cli.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Fixtures;
import gradekit.cli.Run;
import gradekit.cli.grading.Grader;
import gradekit.cli.result.Grade;
import gradekit.cli.result.Student;
import gradekit.cli.result.Work;
import gradekit.cli.rubric.RubricFile;
import gradekit.cli.worker.Pool;
import gradekit.cli.worker.Sandbox;
import gradekit.harness.protocol.Source;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a program that never ends costs its worker. It asserts verdicts, never times. */
class RunawayBenchmark {

    private static final String IN_THE_JDK = "\"a\".repeat(60).matches(\"(a*)*\\\\1b\");";

    @Test
    void whatARunawayCostsItsWorker() throws Exception {
        Map<String, List<Source>> cases = new LinkedHashMap<>();
        cases.put("right", Fixtures.SOLUTION);
        for (String method : List.of(
                "public Queens(int n) {",
                "public void display() {",
                "public boolean legal(int i, int j) {",
                "playBoards(Scanner in) {")) {
            cases.put(
                    "loop in " + method,
                    Fixtures.inQueens(method, method + " while (GIVE_UP < System.nanoTime() * 0) { }"));
        }
        cases.put(
                "printing loop in main",
                Fixtures.inQueens(
                        "playBoards(Scanner in) {",
                        "playBoards(Scanner in) { while (in != null) System.out.println(\"?\");"));
        cases.put("loop in maxJump", inMaxJump("while (pegLoc != null) { }"));
        cases.put("needs a kill in display", Fixtures.inDisplay(IN_THE_JDK));
        cases.put("needs a kill in maxJump", inMaxJump(IN_THE_JDK));

        try (Pool pool = new Pool(Run.LIB, Sandbox.Mode.AUTO)) {
            Grader grader = new Grader(RubricFile.read(Fixtures.RUBRIC), pool.checks(), true, false);
            List<Double> seconds = pool.map(List.copyOf(cases.keySet()), (desk, name) -> {
                grader.grade(desk, new Student("warm-up", ""), Work.of(Fixtures.SOLUTION));
                long start = System.nanoTime();
                Grade grade = grader.grade(desk, new Student(name, name), Work.of(cases.get(name)));
                assertThat(grade.score().orElseThrow().intValue() == 100).isEqualTo(name.equals("right"));
                return (System.nanoTime() - start) / 1e9;
            });
            Iterator<Double> each = seconds.iterator();
            for (String name : cases.keySet()) {
                double cost = each.next();
                System.out.printf("%-48s %5.1f s, %4.1f times a right one%n", name, cost, cost / seconds.get(0));
            }
        }
    }

    private static List<Source> inMaxJump(String statement) {
        return List.of(
                new Source("PegJump.java", Fixtures.PEG_JUMP.replace("checkHoles(pegLoc);", statement)),
                Fixtures.SOLUTION.get(1));
    }
}
