package gradekit.harness.worker;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.rubric.Limits;
import gradekit.harness.run.FatalCall;
import gradekit.harness.run.WantedMember;
import gradekit.harness.slips.Draft;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a worker tells the grader. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "is")
public sealed interface Message {

    /**
     * The worker has started, and its suite has these checks.
     *
     * @param maySkip whether some may be disabled, or make assumptions
     * @param needs for each plain test class, the classes that it uses; and its texts, each after a quotation mark
     * @param studentClasses which of those classes are the student's
     */
    record Ready(List<Check> checks, boolean maySkip, Map<String, Set<String>> needs, Set<String> studentClasses)
            implements Message {}

    /** These files make up the exercise. */
    record Compiled(List<String> files) implements Message {}

    /** A check has started, or is still making progress. */
    record Running(String check) implements Message {}

    /** A check has ended. It is doubtful if the JVM's state may have had a part in its failure. */
    record Finished(String check, Outcome outcome, boolean doubtful) implements Message {}

    /** JUnit skipped a check, or one of its cases. */
    record Skipped(String id) implements Message {}

    /** Something for the instructor to fix in the suite, which costs the student nothing. */
    record Warning(String text) implements Message {}

    /** The search for slips has found a better draft than any before. */
    record Found(Draft draft) implements Message {}

    /**
     * What the checks have asked of a program.
     *
     * @param members those that they have looked for and found
     * @param usage the most that each plain test has used
     * @param rubricLines what a rubric must say to allow all that the program was refused
     */
    record Demands(List<WantedMember> members, Map<String, Limits> usage, List<String> rubricLines) implements Message {
        public static final Demands NONE = new Demands(List.of(), Map.of(), List.of());
    }

    record Played(Evidence.Transcript transcript) implements Message {}

    /** The student's code could not be stopped, so the worker ends. */
    record Stuck(FatalCall kill) implements Message {}

    /** The harness or the suite could not go on, so the worker ends. */
    record Broken(String reason) implements Message {}

    /**
     * The job is over.
     *
     * @param unreached the lines that no check ran
     * @param tainted whether this JVM must not be used again
     * @param byTheClock whether a limit on time ended some work, so that another run may end otherwise
     */
    record Done(
            List<Mistake> mistakes, List<String> notes, List<SourceLine> unreached, boolean tainted, boolean byTheClock)
            implements Message {
        public static Done withNothing(boolean tainted) {
            return new Done(List.of(), List.of(), List.of(), tainted, false);
        }
    }
}
