package gradekit.harness.criteria;

import static org.assertj.core.api.Assertions.assertThat;

import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.Builder;
import gradekit.harness.compile.Parts;
import gradekit.harness.compile.Source;
import gradekit.harness.run.Wanted;
import java.io.IOException;
import java.util.List;

/** A submission of Bag.java alone, whose suite calls {@code count} with one argument. */
record OneFile(String text, boolean isTrial) implements Work {
    private static final Builder BUILDER = new Builder(17, List.of("Bag"));

    @Override
    public Analysis analysis() throws IOException {
        Analysis analysis = BUILDER.analyze(Parts.of("Bag"), List.of(new Source("Bag.java", text)));
        assertThat(analysis.errors()).isEmpty();
        return analysis;
    }

    @Override
    public List<Wanted> testedMembers() {
        return List.of(new Wanted("Bag", "int", "count", List.of("int"), "(I)I", ""));
    }
}
