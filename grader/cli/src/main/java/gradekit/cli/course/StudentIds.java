package gradekit.cli.course;

import gradekit.cli.score.Student;
import gradekit.harness.input.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the student whom staff mean by an id, however they have spelled it. It never guesses between two. */
public final class StudentIds {
    private final Set<String> ids = new HashSet<>();
    private final Map<String, List<String>> byLooseId = new HashMap<>();

    public StudentIds(List<Student> students) {
        for (Student student : students) {
            ids.add(student.id());
            Stream.of(student.id(), student.idAsHandedIn())
                    .map(NameNormalizer::looseId)
                    .distinct()
                    .forEach(looseId -> byLooseId
                            .computeIfAbsent(looseId, unused -> new ArrayList<>())
                            .add(student.id()));
        }
    }

    int count() {
        return ids.size();
    }

    public boolean isKnown(String written) {
        return byLooseId.containsKey(NameNormalizer.looseId(written));
    }

    public String find(String written, Function<String, BadInput> problem) {
        List<String> fitting = ids.contains(written)
                ? List.of(written)
                : byLooseId.getOrDefault(NameNormalizer.looseId(written), List.of());
        if (fitting.size() != 1) {
            throw problem.apply((fitting.isEmpty()
                            ? "there is no student \"" + written + "\" in this class"
                            : "\"" + written + "\" could mean " + String.join(" or ", fitting))
                    + ". Use an id from grades.csv");
        }
        return fitting.get(0);
    }
}
