package gradekit.harness.criteria;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Outcome;
import java.io.IOException;

/** Judges what a student wrote, rather than what the program does. So no slip's edit may change its outcome. */
public sealed interface SourceCheck extends RubricCheck permits Technique, Style, OwnTests {
    /** Throwing a {@link CheckFailure} is the same as returning its outcome. */
    Outcome run(SubmittedExercise work) throws IOException;
}
