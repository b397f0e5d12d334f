package gradekit.harness.compile;

import static java.util.stream.Collectors.joining;

import gradekit.harness.outcome.CheckFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Picks the files of one exercise by what they declare, so that no other file can break it. */
final class FileSelection {

    // The share of their letters in which two similar names may differ.
    private static final double MOST_DIFFERENT = 0.4;

    private final List<ParsedFile> units;

    FileSelection(List<ParsedFile> units) {
        this.units = units;
    }

    /** Finds the file that declares a class: by its exact name if possible, else in any letter case. */
    Optional<ParsedFile> declaring(String className) {
        return only(className, matching(unit -> unit.types().contains(className)))
                .or(() -> only(className, matching(unit -> declaresInAnyCase(unit, className))));
    }

    static boolean declaresInAnyCase(ParsedFile unit, String className) {
        return unit.types().stream().anyMatch(className::equalsIgnoreCase);
    }

    /** Finds a file that is named for the class and declares nothing, as after an early syntax error. */
    Optional<ParsedFile> namedFor(String className) {
        return units.stream()
                .filter(unit ->
                        unit.types().isEmpty() && unit.source().fileName().equalsIgnoreCase(className + ".java"))
                .findFirst();
    }

    /** Finds a file that declares the class inside another one. */
    Optional<ParsedFile> nesting(String className) {
        return matching(unit -> unit.nestedTypes().contains(className)).stream().findFirst();
    }

    /** Returns the files with a {@code main} that use the given one. */
    List<ParsedFile> driversOf(ParsedFile root, List<String> exerciseClasses) {
        return matching(unit -> unit.hasMain()
                && unit.sees(root)
                && root.types().stream().anyMatch(unit.mentions()::contains)
                && !declaresAny(unit, exerciseClasses));
    }

    /** Returns the given files and all that they need. */
    List<ParsedFile> withHelpers(List<ParsedFile> roots) {
        List<ParsedFile> chosen = new ArrayList<>(roots);
        for (int i = 0; i < chosen.size(); i++) {
            ParsedFile user = chosen.get(i);
            for (String name : user.mentions()) {
                Predicate<ParsedFile> provides = unit -> unit.types().contains(name) && user.sees(unit);
                if (chosen.stream().noneMatch(provides)) {
                    only(name, matching(provides.and(unit -> unit.folder().equals(user.folder()))))
                            .or(() -> only(name, matching(provides)))
                            .ifPresent(chosen::add);
                }
            }
        }
        return chosen;
    }

    /** Returns the files that could hold a missing class under another name, given all the classes that are asked for. */
    List<ParsedFile> couldBe(String missing, List<String> classNames) {
        List<ParsedFile> roots = matching(unit -> declaresAny(unit, classNames));
        // A file that works with the other classes is a helper or the student's own test, unless it looks like the
        // class.
        Predicate<ParsedFile> standsAlone =
                unit -> roots.stream().noneMatch(root -> uses(root, unit) || uses(unit, root));
        return matching(unit -> !unit.types().isEmpty()
                && !roots.contains(unit)
                && !Source.isProvided(unit.source().path())
                && !unit.mentions().contains("junit")
                && (standsAlone.test(unit) || looksLike(unit, missing)));
    }

    private static boolean looksLike(ParsedFile unit, String className) {
        String own = unit.types().get(0);
        int distance = LevenshteinDistance.getDefaultInstance().apply(own, className);
        return distance <= MOST_DIFFERENT * Math.max(own.length(), className.length())
                || (className.equals("Main") && unit.hasMain());
    }

    private static boolean declaresAny(ParsedFile unit, List<String> classNames) {
        return classNames.stream().anyMatch(name -> declaresInAnyCase(unit, name));
    }

    private static boolean uses(ParsedFile user, ParsedFile used) {
        return used.types().stream().anyMatch(user.mentions()::contains);
    }

    private List<ParsedFile> matching(Predicate<ParsedFile> test) {
        return units.stream().filter(test).toList();
    }

    private static Optional<ParsedFile> only(String className, List<ParsedFile> copies) {
        long versions = copies.stream()
                .map(unit -> unit.source().text().strip().replaceAll("\\s+", " "))
                .distinct()
                .count();
        if (versions > 1) {
            String paths = copies.stream().map(unit -> unit.source().path()).collect(joining(", "));
            throw CheckFailure.cannotJudge(
                            "The class " + className, "is in files that differ (" + paths + ")", "only one can count")
                    .hinting("Tell your instructor which one you meant.");
        }
        return copies.stream().findFirst();
    }
}
