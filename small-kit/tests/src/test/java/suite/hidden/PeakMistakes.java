package suite.hidden;

import gradekit.harness.*;
import gradekit.harness.outcome.Mistake;
import java.util.List;

class PeakMistakes implements Diagnosis {
    public String exercise() {
        return "peak";
    }

    public List<Mistake> mistakes(Program program) {
        return PeakTest.depths(program).answer().equals(0)
                ? List.of(new Mistake("starts-at-zero", "Starts at 0", "Do you start from 0?", List.of("peak.negative")))
                : List.of();
    }
}
