package gradekit.harness.run;

import static java.util.Objects.requireNonNull;

import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.guard.LineTracer;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.rubric.Limits;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One student's program for one exercise, while it is checked. It owns all that could otherwise pass from one student
 * to the next: the classes, what the checks remember, the step meter and the terminal.
 */
public final class Session implements AutoCloseable {
    private static final int MOST_REFUSALS_NOTED = 3;

    // Rewritten code and Program.current() have no other way to find their session.
    private static @Nullable Session current;

    private final Exercise exercise;
    private final GuardedClasses classes;
    private final CallRunner calls;
    private final Map<Object, Object> memory = new HashMap<>();
    private final Map<Object, Object> checkMemory = new HashMap<>();
    private final Set<WantedMember> wanted = new LinkedHashSet<>();
    private final Set<String> refused = new LinkedHashSet<>();
    private final Map<String, Limits> usage = new TreeMap<>();
    private final StandInLog standIns = new StandInLog();
    private final Set<String> notes = new LinkedHashSet<>();
    private boolean quickLook;
    private boolean trusted;
    private @Nullable LineTracer tracer;
    private @Nullable LinkedTest linked;

    public Session(
            Exercise exercise,
            GuardedClasses classes,
            CpuTimer timer,
            Supervisor supervisor,
            List<FatalCall> fatalCalls) {
        this.exercise = exercise;
        this.classes = classes;
        this.calls = new CallRunner(exercise, classes, timer, supervisor, fatalCalls);
        notes.addAll(classes.build().notes());
        classes.refusals().keySet().stream().limit(MOST_REFUSALS_NOTED).forEach(this::noteRefusal);
    }

    private void noteRefusal(SourceLine line) {
        String member = classes.refusals().get(line);
        notes.add(line.file() + ", line " + line.number() + ", uses " + member + ", which is not allowed here.");
    }

    public static boolean isOpen() {
        return current != null;
    }

    public static Session current() {
        if (current == null) {
            throw new IllegalStateException("this test belongs to no criterion");
        }
        return current;
    }

    /** Makes this the session that checks and rewritten code reach, until it is closed. */
    public Session open() {
        current = this;
        return this;
    }

    /** Forgets what belongs to one check, so that the next starts with a fresh program. */
    public void endCheck() {
        checkMemory.clear();
        calls.streams.restore();
        calls.resetMeter();
        calls.clockAndRandom.reset();
        calls.clockAndRandom.restoreLocale();
    }

    @Override
    public void close() {
        endCheck();
        calls.timer.rest();
        current = null;
        calls.folder.clear();
    }

    /** Forgets all that the checks have observed, so that they can run again. */
    public void forget() {
        memory.clear();
        classes.loadAnew();
    }

    /** Starts a plain test, or ends the running one if given null. */
    public void link(@Nullable LinkedTest test) {
        endCheck();
        linked = test;
        calls.inputBeforeTest = test == null ? null : System.in;
        calls.backToTheSuite();
    }

    public Optional<LinkedTest> linked() {
        return Optional.ofNullable(linked);
    }

    /** Returns the student's failure, if that is behind what a check has thrown. Anything else comes back as it is. */
    public Throwable blame(Throwable thrown) {
        return linked == null ? calls.blame(thrown) : linked.blame(thrown);
    }

    public WorkFolder folder() {
        return calls.folder;
    }

    public Exercise exercise() {
        return exercise;
    }

    public GuardedClasses classes() {
        return classes;
    }

    public CallRunner calls() {
        return calls;
    }

    /** Returns what is remembered for all the checks of this session. */
    public Map<Object, Object> memory() {
        return memory;
    }

    /** Returns what is remembered until the current check ends. */
    public Map<Object, Object> checkMemory() {
        return checkMemory;
    }

    public Set<String> notes() {
        return notes;
    }

    /** Returns the members that the checks have looked for, whether or not they found them. */
    public Set<WantedMember> wanted() {
        return wanted;
    }

    /** Tells this tracer of each line that its build runs. */
    public void trace(LineTracer lines) {
        tracer = lines;
    }

    // Steps are added up when a call ends, so their total tells the calls apart.
    void reached(int line) {
        requireNonNull(tracer).reached(line, calls.stepsUsed());
    }

    public boolean isQuickLook() {
        return quickLook;
    }

    /** Starts a clock that says when all calls of a check together have used up their processor time. */
    public BooleanSupplier sweepClock() {
        return countdown(calls.limits().totalSeconds());
    }

    public BooleanSupplier countdown(double seconds) {
        return calls.timer.countdown(seconds);
    }

    /** Notes that a test's own clock has decided its outcome. */
    public void noteTimeout() {
        calls.timer.noteOverrun();
    }

    public StandInLog standIns() {
        return standIns;
    }

    /** Returns the most that each plain test has used. */
    public Map<String, Limits> usage() {
        return usage;
    }

    /** Returns the lines of a rubric that would allow what the program has been refused. */
    public List<String> missingRubricLines() {
        return classes.rubricLinesFor(refused);
    }

    /** Lets the program go on past calls that are not allowed. It is for the instructor's own solution alone. */
    public void trust() {
        trusted = true;
        calls.taint();
    }

    void refuse(String member) {
        refused.add(member);
        if (!trusted) {
            throw calls.meter.stop(Stop.Reason.FORBIDDEN, member);
        }
    }

    public void setQuickLook(boolean quick) {
        quickLook = quick;
    }

    public Terminal terminal() {
        return calls.terminal;
    }
}
