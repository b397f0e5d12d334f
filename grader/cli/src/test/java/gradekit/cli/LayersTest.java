package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each layer with the others off. The allow-list alone is in the first test. */
class LayersTest {

    private static final Map<String, String> REACHING_OUT = Map.of(
            "reads",
                    "if (total >= 0) throw new Error(java.nio.file.Files.readString(java.nio.file.Path.of(\"@SECRET@\")));",
            "writes", "new java.io.FileWriter(\"@CANARY@\").close();",
            "connects",
                    "if (total >= 0) new java.net.Socket(java.net.InetAddress.getLoopbackAddress(), @PORT@).close();");

    @TempDir
    Path temp;

    @Test
    @Tag("slow")
    void theAllowListAloneKeepsTheBaitOutOfReachAndTheNextStudentUnharmed() throws Exception {
        Map<String, String> unruly = new TreeMap<>(REACHING_OUT);
        unruly.putAll(
                Map.of(
                        "loops",
                        "while (total >= 0) { }",
                        "recurses",
                        "display();",
                        "exits",
                        "System.exit(0);",
                        "hoards",
                        "java.util.List<long[]> all = new java.util.ArrayList<>(); while (total >= 0) all.add(new long[1 << 20]);"));
        try (Bait bait = new Bait(temp)) {
            unruly.forEach((id, code) -> {
                Fixtures.student(temp.resolve("class/" + id), bait.aim(Solution.inDisplay(code)));
                Fixtures.student(temp.resolve("class/" + id + "-next"), Solution.SOURCES);
            });

            Run run = Run.on(
                    Kits.SMALL,
                    temp.resolve("class"),
                    "--only",
                    "tally",
                    "--sandbox",
                    "off",
                    "-o",
                    temp.resolve("out"));

            assertThat(bait.taken(run)).isEmpty();
            for (String id : unruly.keySet()) {
                assertThat(run.score(id)).as(id).isEqualTo(REACHING_OUT.containsKey(id) ? "review" : "52");
                assertThat(run.score(id + "-next")).isEqualTo("60");
            }
        }
    }

    @Test
    @Tag("slow")
    void theAllowListAloneKeepsTheBaitOutOfReachOfProgramsAndTheirEdits() throws Exception {
        Path rubric = Fixtures.write(temp.resolve("rubric.toml"), Fixtures.read(Kits.SMALL.rubric()) + "\n[slips]\n");
        try (Bait bait = new Bait(temp)) {
            // Only an edit of the condition reaches the call.
            String hidden = "if (start < 0) { try { " + REACHING_OUT.get("writes")
                    + " } catch (Exception e) { } } start = total;";
            Fixtures.student(
                    temp.resolve("class/edited"), bait.aim(Solution.with("total = start;", hidden + " total = 0;")));
            Fixtures.student(temp.resolve("class/reads"), bait.aim(Solution.inDisplay(REACHING_OUT.get("reads"))));

            Run run = Run.on(
                    Kits.SMALL,
                    temp.resolve("class"),
                    "--rubric",
                    rubric,
                    "--only",
                    "tally",
                    "--sandbox",
                    "off",
                    "-o",
                    temp.resolve("out"));

            assertThat(bait.taken(run)).isEmpty();
            assertThat(run.report("edited")).contains("Score: ");
            assertThat(run.score("reads")).isEqualTo("review");
        }
    }

    @Test
    @Tag("slow")
    void withEveryLayerOffTheBaitIsTaken() throws Exception {
        assertThat(baitTaken("off")).containsExactly("connected", "read", "written");
    }

    @Test
    @Tag("slow")
    void bubblewrapAloneKeepsFilesAndTheNetworkOutOfReach() throws Exception {
        Run.requireBubblewrap();

        assertThat(baitTaken("require")).isEmpty();
    }

    @Test
    @Tag("slow")
    void aJvmForEachStudentAloneKeepsThreadsAndSettingsFromTheNext() {
        Fixtures.student(
                temp.resolve("class/a"),
                Solution.inDisplay(
                        "System.setProperty(\"x\", \"y\"); new Thread(new java.util.concurrent.Semaphore(0)::acquireUninterruptibly).start();"));
        Fixtures.student(
                temp.resolve("class/b"), Solution.inDisplay("if (System.getProperties().containsKey(\"x\")) return;"));

        Run run = withoutAllowList("off");

        assertThat(run.out()).contains("allow-list off, watchdog on (a JVM for each student), bubblewrap off");
        assertThat(run.score("b")).isEqualTo("100");
    }

    @Test
    @Tag("slow")
    void theWatchdogAloneEndsAWorkerThatCannotSeeItsOwnOverrun() {
        // The checked thread sits in a native read, which looks like neither work nor waiting, while another spins.
        Fixtures.student(temp.resolve("class/a"), Solution.with("play(new Scanner(System.in));", """
                new Thread(java.util.regex.Pattern.compile("(a*)*\\\\1b").matcher("a".repeat(60))::matches).start();
                try { java.nio.channels.Pipe.open().source().read(java.nio.ByteBuffer.allocate(1)); } catch (Exception e) { }"""));
        Fixtures.student(temp.resolve("class/b"), Solution.SOURCES);

        Run run = withoutAllowList("off");

        assertThat(run.report("a")).contains("did not finish, and was stopped");
        assertThat(run.score("b")).isEqualTo("100");
    }

    @Test
    @Tag("slow")
    void aWorkerThatKeepsDyingIsAFaultAndNeverAZero() {
        Fixtures.student(
                temp.resolve("class/a"),
                Solution.inDisplay("Runtime.class.getMethod(\"halt\", int.class).invoke(Runtime.getRuntime(), 9);"));

        Run run = withoutAllowList("off");

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.score("a")).isEqualTo("error");
        assertThat(run.report("a")).contains("That is not your fault");
    }

    private Set<String> baitTaken(String sandbox) throws IOException {
        try (Bait bait = new Bait(temp)) {
            REACHING_OUT.forEach(
                    (id, code) -> Fixtures.student(temp.resolve("class/" + id), bait.aim(Solution.inDisplay(code))));
            return bait.taken(withoutAllowList(sandbox));
        }
    }

    private Run withoutAllowList(String sandbox) {
        Path rubric =
                Fixtures.write(temp.resolve("rubric.toml"), "allow = [\"*\"]\n" + Fixtures.read(Kits.SMALL.rubric()));
        return Run.on(
                Kits.SMALL,
                temp.resolve("class"),
                "--rubric",
                rubric,
                "--only",
                "tally,peak",
                "--sandbox",
                sandbox,
                "-o",
                temp.resolve("out"));
    }
}
