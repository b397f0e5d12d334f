package gradekit.cli.result;

import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.Mistake;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the workers found in one exercise of one submission.
 *
 * @param outcomes by check id
 * @param files the paths of the sources that were compiled
 */
public record Findings(
        Map<String, Outcome> outcomes,
        List<String> files,
        List<Mistake> mistakes,
        List<String> notes,
        List<SourceLine> unreached,
        Evidence.@Nullable Transcript transcript) {}
