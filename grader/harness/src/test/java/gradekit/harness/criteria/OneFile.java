package gradekit.harness.criteria;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.ExerciseClasses;
import gradekit.harness.compile.ExerciseCompiler;
import gradekit.harness.compile.Source;
import gradekit.harness.run.WantedMember;
import java.io.IOException;
import java.util.List;

/** A submission of Bag.java alone, whose suite calls {@code count} with one argument. */
record OneFile(String text, boolean isTrial) implements SubmittedExercise {
    private static final ExerciseCompiler BUILDER = new ExerciseCompiler(17, List.of("Bag"));

    @Override
    public Analysis analysis() throws IOException {
        Analysis analysis = BUILDER.analyze(ExerciseClasses.of("Bag"), sources());
        assertThat(analysis.errors()).isEmpty();
        return analysis;
    }

    @Override
    public List<Source> sources() {
        return List.of(new Source("Bag.java", text));
    }

    @Override
    public Analysis analyzeTests(String className, List<Source> program) {
        throw new AssertionError("it has no tests");
    }

    @Override
    public Build compileTests(String className, List<Source> sources, List<Source> program) {
        throw new AssertionError("it has no tests");
    }

    @Override
    public <T> T inSession(Build tests, boolean coverage, Task<T> task) {
        throw new AssertionError("no code should run");
    }

    @Override
    public void counted(List<String> paths) {}

    @Override
    public void note(String remark) {}

    @Override
    public void progress() {}

    @Override
    public List<WantedMember> testedMembers() {
        return List.of(new WantedMember("Bag", "int", "count", List.of("int"), "(I)I", ""));
    }
}
