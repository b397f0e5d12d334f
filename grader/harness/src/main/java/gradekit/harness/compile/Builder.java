package gradekit.harness.compile;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a submission's sources into the classes of one exercise. */
public final class Builder {

    private final Javac javac;
    private final int javaLevel;
    private final List<String> exerciseClasses;

    // The exercises of one submission follow each other, so its files are parsed once.
    private List<Source> parsed = List.of();
    private FileSelection selection = new FileSelection(List.of());

    public Builder(int javaLevel, List<String> exerciseClasses) {
        this.javaLevel = javaLevel;
        this.javac = new Javac(javaLevel);
        this.exerciseClasses = exerciseClasses;
    }

    /**
     * Compiles the class with the files that it needs.
     *
     * @param chosen is told the paths of the files that count
     * @throws CheckFailure if the class is missing, ambiguous or does not compile
     */
    public Build build(String className, List<Source> sources, Consumer<List<String>> chosen) throws IOException {
        List<ParsedFile> needed = needed(className, sources, false);
        List<ParsedFile> all = needed(className, sources, true);
        Failure brokenDriver = null;
        if (all.size() > needed.size()) {
            try {
                return compile(className, all, null, chosen);
            } catch (CheckFailure e) {
                brokenDriver = e.failure();
            }
        }
        return compile(className, needed, brokenDriver, chosen);
    }

    /** Returns the file of a class, and then those that it needs; and, if asked, those whose {@code main} uses it. */
    public List<Source> filesOf(String className, List<Source> sources, boolean withDrivers) throws IOException {
        return needed(className, sources, withDrivers).stream()
                .map(ParsedFile::source)
                .toList();
    }

    /** Returns the classes that belong to no exercise. One of them may be an exercise's under another name. */
    public List<String> unclaimedClasses(List<Source> sources) throws IOException {
        return select(sources).unclaimed(exerciseClasses).stream()
                .flatMap(file -> file.types().stream())
                .toList();
    }

    public Analysis analyze(List<Source> sources) throws IOException {
        return javac.analyze(sources);
    }

    private FileSelection select(List<Source> sources) throws IOException {
        if (!sources.equals(parsed)) {
            selection = new FileSelection(javac.parse(sources));
            parsed = sources;
        }
        return selection;
    }

    private List<ParsedFile> needed(String className, List<Source> sources, boolean withDrivers) throws IOException {
        ParsedFile root = select(sources)
                .declaring(className)
                .or(() -> selection.namedFor(className))
                .orElseThrow(() -> missing(className));
        List<ParsedFile> needed = selection.withHelpers(List.of(root));
        Stream<ParsedFile> drivers = withDrivers ? selection.driversOf(root, exerciseClasses).stream() : Stream.empty();
        try {
            return selection.withHelpers(
                    Stream.concat(needed.stream(), drivers).distinct().toList());
        } catch (CheckFailure aDriversHelperIsAmbiguous) {
            return needed;
        }
    }

    private Build compile(
            String className, List<ParsedFile> units, @Nullable Failure brokenDriver, Consumer<List<String>> chosen)
            throws IOException {
        List<Source> sources = units.stream().map(ParsedFile::source).toList();
        chosen.accept(sources.stream().map(Source::path).toList());
        List<String> notes = new ArrayList<>();
        Javac.Output output = javac.compile(sources);
        if (!output.errors().isEmpty()) {
            output = withoutBrokenImports(units, output.errors(), notes);
        }
        ParsedFile root = units.get(0);
        String found = root.types().stream()
                .filter(className::equalsIgnoreCase)
                .min(comparing(name -> !name.equals(className)))
                .orElseThrow(() -> missing(className));
        if (!found.equals(className)) {
            notes.add("Your class is called " + found + ". It was graded, but the handout calls it " + className + ".");
        }
        if (!root.packageName().isEmpty()) {
            notes.add(found + " is in the package " + root.packageName()
                    + ". It was graded, but it needs no package line.");
        }
        return new Build(root.qualified(found), output.classes(), output.files(), notes, brokenDriver);
    }

    // An IDE adds imports of its own accord. One that is never used costs nothing, even if it is not there.
    private Javac.Output withoutBrokenImports(List<ParsedFile> units, List<CompileError> errors, List<String> notes)
            throws IOException {
        Set<SourceLine> broken = errors.stream().map(CompileError::line).collect(toSet());
        List<Source> sources = units.stream().map(ParsedFile::source).toList();
        List<Source> withoutThem =
                units.stream().map(unit -> blankImports(unit, broken)).toList();
        if (!withoutThem.equals(sources) && errors.stream().noneMatch(error -> error.is("expected", "illegal"))) {
            Javac.Output output = javac.compile(withoutThem);
            if (output.errors().isEmpty()) {
                SourceLine first = errors.get(0).line();
                notes.add("The import in " + first.file() + ", line " + first.number()
                        + ", is not available here. Your code does not use it, so it was left out.");
                return output;
            }
        }
        throw new CheckFailure(
                Verdict.DOES_NOT_COMPILE,
                CompileErrors.explain(errors.get(0).line().file(), errors, javaLevel));
    }

    private static Source blankImports(ParsedFile unit, Set<SourceLine> broken) {
        String[] lines = unit.source().text().split("\n", -1);
        for (int number : unit.importLines()) {
            if (broken.contains(new SourceLine(unit.source().path(), number))) {
                lines[number - 1] = lines[number - 1].replaceAll("import\\s[^;]*;", "");
            }
        }
        return new Source(unit.source().path(), String.join("\n", lines));
    }

    private CheckFailure missing(String className) {
        String others = selection.unclaimed(exerciseClasses).stream()
                .map(unit -> unit.types().get(0) + " in " + unit.source().path())
                .limit(5)
                .collect(joining(", "));
        if (others.isEmpty()) {
            return new CheckFailure(Verdict.NOT_WRITTEN, Failure.of("The class " + className, "was not handed in", ""))
                    .hinting("Did you leave out " + className + ".java?");
        }
        return CheckFailure.cannotJudge("The class " + className, "was not found", "there is " + others)
                .hinting("If that is your answer, its class should be called " + className + ".");
    }
}
