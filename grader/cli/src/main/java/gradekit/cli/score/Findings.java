package gradekit.cli.score;

import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the workers found in one exercise of one submission.
 *
 * @param outcomes by check id
 * @param files the paths of the sources that were compiled
 * @param skipped the checks and cases that JUnit skipped
 * @param warnings what the instructor should fix in the suite
 */
public record Findings(
        Map<String, Outcome> outcomes,
        List<String> files,
        List<Mistake> mistakes,
        List<String> notes,
        List<SourceLine> unreached,
        Evidence.@Nullable Transcript transcript,
        Set<String> skipped,
        List<String> warnings) {}
