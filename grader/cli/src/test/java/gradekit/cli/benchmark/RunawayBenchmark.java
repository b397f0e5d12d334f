package gradekit.cli.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.cli.Kits;
import gradekit.cli.grading.Grader;
import gradekit.cli.score.Grade;
import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.cli.shipped.Shipped;
import gradekit.cli.workers.Sandbox;
import gradekit.cli.workers.WorkerPool;
import gradekit.harness.compile.Source;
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
        cases.put("right", Shipped.SOLUTION);
        for (String method : List.of(
                "public Queens(int n) {",
                "public void display() {",
                "public boolean legal(int i, int j) {",
                "playBoards(Scanner in) {")) {
            cases.put(
                    "loop in " + method,
                    Shipped.inQueens(method, method + " while (GIVE_UP < System.nanoTime() * 0) { }"));
        }
        cases.put(
                "printing loop in main",
                Shipped.inQueens(
                        "playBoards(Scanner in) {",
                        "playBoards(Scanner in) { while (in != null) System.out.println(\"?\");"));
        cases.put("loop in maxJump", inMaxJump("while (pegLoc != null) { }"));
        cases.put(
                "needs a kill in display",
                Shipped.inQueens("public void display() {", "public void display() { " + IN_THE_JDK));
        cases.put("needs a kill in maxJump", inMaxJump(IN_THE_JDK));

        try (WorkerPool pool = new WorkerPool(Kits.SHIPPED.workerFiles(), Sandbox.Mode.AUTO, 2)) {
            Grader grader = Shipped.grader(pool, 1, true);
            List<Double> seconds = pool.map(List.copyOf(cases.keySet()), (slot, name) -> {
                grader.grade(slot, new Student("warm-up", ""), SubmittedFiles.of(Shipped.SOLUTION));
                long start = System.nanoTime();
                Grade grade = grader.grade(slot, new Student(name, name), SubmittedFiles.of(cases.get(name)));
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
                new Source("PegJump.java", Shipped.PEG_JUMP.replace("checkHoles(pegLoc);", statement)),
                Shipped.SOLUTION.get(1));
    }
}
