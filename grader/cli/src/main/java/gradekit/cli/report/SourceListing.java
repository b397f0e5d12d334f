package gradekit.cli.report;

import gradekit.cli.score.Grade;
import gradekit.cli.score.GradedFile;
import gradekit.harness.outcome.SourceLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** The student's own lines, as a report quotes and marks them. */
public record SourceListing(Grade grade, List<Section> sections) {
    private static final int LONGEST_QUOTE = 160;

    /** Returns what to write beside each line of a file that a slip or a failure points at. */
    public Map<Integer, String> marks(GradedFile file) {
        Map<Integer, String> marks = new HashMap<>();
        grade.slips()
                .forEach(slip -> slip.slip().changes().stream()
                        .filter(it -> it.line().file().equals(file.path()))
                        .forEach(it -> marks.putIfAbsent(
                                it.line().number(), slip.slip().title())));
        sections.stream().flatMap(section -> section.failures().stream()).forEach(failure -> {
            SourceLine line = failure.line();
            if (line != null && line.file().equals(file.path())) {
                marks.putIfAbsent(line.number(), failure.call() + " " + failure.actual());
            }
        });
        return marks;
    }

    public String anchor(String path, int line) {
        return "file" + grade.files().stream().map(GradedFile::path).toList().indexOf(path) + "-line" + line;
    }

    public String code(SourceLine line) {
        return grade.files().stream()
                .filter(file -> file.path().equals(line.file()))
                .flatMap(file -> file.text().lines().skip(line.number() - 1L))
                .findFirst()
                .map(code -> StringUtils.abbreviate(code.strip(), LONGEST_QUOTE))
                .orElse("");
    }
}
