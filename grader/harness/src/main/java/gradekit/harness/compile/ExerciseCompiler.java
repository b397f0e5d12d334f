package gradekit.harness.compile;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.ClassTree;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Turns a submission's sources into the classes of one exercise. */
public final class ExerciseCompiler {

    private final Javac javac;
    private final Libraries libraries;
    private final int javaLevel;
    private final List<String> exerciseClasses;
    private List<String> neededClasses = List.of();

    // The exercises of one submission follow each other, so its files are parsed once.
    private List<Source> parsed = List.of();
    private FileSelection selection = new FileSelection(List.of());

    public ExerciseCompiler(int javaLevel, List<String> exerciseClasses) {
        this(javaLevel, exerciseClasses, Libraries.NONE);
    }

    public ExerciseCompiler(int javaLevel, List<String> exerciseClasses, Libraries libraries) {
        this.javaLevel = javaLevel;
        this.libraries = libraries;
        this.javac = Javac.forStudents(javaLevel, libraries.paths());
        this.exerciseClasses = exerciseClasses;
    }

    /**
     * Compiles an exercise's classes with the files that they need. One that is missing, ambiguous or broken is left
     * out, so that it costs only the checks that need it.
     *
     * @param chosen is told the paths of the files that count
     * @throws CheckFailure if that leaves none of the student's
     */
    public Build build(ExerciseClasses parts, List<Source> handedIn, Consumer<List<String>> chosen) throws IOException {
        List<String> notes = new ArrayList<>();
        Map<String, CheckFailure> absent = new LinkedHashMap<>();
        List<Source> sources = withProvided(parts, withoutCopies(parts, handedIn, notes::add));
        List<ParsedFile> needed = filesForExercise(parts, sources, false, absent);
        List<ParsedFile> all = filesForExercise(parts, sources, true, absent);
        Failure brokenDriver = null;
        if (all.size() > needed.size()) {
            try {
                Build build = compile(parts, all, notes, null, absent);
                chosen.accept(paths(all));
                return build;
            } catch (CheckFailure e) {
                brokenDriver = e.failure();
            }
        }
        chosen.accept(paths(needed));
        try {
            return compile(parts, needed, notes, brokenDriver, absent);
        } catch (CheckFailure e) {
            if (parts.classNames().size() == 1) {
                throw e;
            }
        }
        for (String name : parts.classNames()) {
            try {
                compile(ExerciseClasses.of(name), filesForClass(name, sources, false), notes, null, Map.of());
            } catch (CheckFailure e) {
                absent.put(name, e);
            }
        }
        return compile(parts, filesForExercise(parts, sources, false, absent), notes, brokenDriver, absent);
    }

    /** Returns the student's files for an exercise; and, if asked, those whose {@code main} uses them. */
    public List<Source> filesOf(ExerciseClasses parts, List<Source> sources, boolean withDrivers) throws IOException {
        return filesForExercise(parts, withProvided(parts, sources), withDrivers, new LinkedHashMap<>()).stream()
                .map(ParsedFile::source)
                .filter(source -> !Source.isProvided(source.path()))
                .toList();
    }

    /** Takes the student's copies of provided classes out, and tells of those that were changed. */
    public List<Source> withoutCopies(ExerciseClasses parts, List<Source> sources, Consumer<String> notes)
            throws IOException {
        return parts.provided().isEmpty() ? sources : provided(parts, sources).withoutCopies(notes);
    }

    /** Returns the classes that could be a missing one of an exercise's, under another name. */
    public List<String> classesThatCouldBe(String missing, ExerciseClasses parts, List<Source> sources)
            throws IOException {
        return select(sources).couldBe(missing, withExerciseClasses(parts.classNames())).stream()
                .flatMap(file -> file.types().stream())
                .toList();
    }

    /** Compiles short of class files. The provided files take part, but are not in the result, so nothing edits them. */
    public Analysis analyze(ExerciseClasses parts, List<Source> sources) throws IOException {
        Analysis all = javac.analyze(withProvided(parts, sources));
        Set<String> importable = new TreeSet<>(libraries.classNames());
        TreeNode.filesIn(all)
                .filter(file -> all.parsed())
                .flatMap(file -> file.children(ClassTree.class).stream())
                .forEach(type -> importable.add(type.type()));
        return new Analysis(
                sources,
                all.units().subList(0, sources.size()),
                all.trees(),
                all.elements(),
                all.types(),
                importable,
                all.parsed(),
                all.errors().stream()
                        .filter(error -> sources.contains(error.source()))
                        .toList());
    }

    private List<Source> withProvided(ExerciseClasses parts, List<Source> sources) throws IOException {
        return parts.provided().isEmpty()
                ? sources
                : Stream.concat(sources.stream(), provided(parts, sources).placed(parts.classNames()).stream())
                        .toList();
    }

    private ProvidedFiles provided(ExerciseClasses parts, List<Source> sources) throws IOException {
        List<ParsedFile> all = javac.parse(
                Stream.concat(sources.stream(), parts.provided().stream()).toList());
        return new ProvidedFiles(all.subList(sources.size(), all.size()), all.subList(0, sources.size()));
    }

    private List<ParsedFile> filesForExercise(
            ExerciseClasses parts, List<Source> sources, boolean withDrivers, Map<String, CheckFailure> absent)
            throws IOException {
        neededClasses = parts.classNames();
        Set<ParsedFile> files = new LinkedHashSet<>();
        for (String name : parts.classNames()) {
            try {
                files.addAll(absent.containsKey(name) ? List.of() : filesForClass(name, sources, withDrivers));
            } catch (CheckFailure e) {
                absent.put(name, e.aboutTheCode());
            }
        }
        if (!absent.isEmpty() && paths(files).stream().allMatch(Source::isProvided)) {
            throw absent.values().stream()
                    .min(comparing(failure -> failure.verdict() == Verdict.NOT_WRITTEN))
                    .orElseThrow();
        }
        return List.copyOf(files);
    }

    private static List<String> paths(Collection<ParsedFile> files) {
        return files.stream().map(file -> file.source().path()).toList();
    }

    private FileSelection select(List<Source> sources) throws IOException {
        if (!sources.equals(parsed)) {
            selection = new FileSelection(javac.parse(sources));
            parsed = sources;
        }
        return selection;
    }

    private List<ParsedFile> filesForClass(String className, List<Source> sources, boolean withDrivers)
            throws IOException {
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
            ExerciseClasses parts,
            List<ParsedFile> units,
            List<String> earlierNotes,
            @Nullable Failure brokenDriver,
            Map<String, CheckFailure> absent)
            throws IOException {
        List<Source> sources = units.stream().map(ParsedFile::source).toList();
        List<String> notes = new ArrayList<>(earlierNotes);
        Javac.Output output = javac.compile(sources);
        if (!output.errors().isEmpty()) {
            output = withoutBrokenImports(units, output.errors(), notes);
        }
        String main = parts.main();
        Map<String, String> names = new LinkedHashMap<>();
        for (String name : parts.classNames()) {
            if (absent.containsKey(name)) {
                continue;
            }
            Optional<String> expected = parts.linked().stream()
                    .filter(linked -> ExerciseClasses.simpleName(linked).equals(name))
                    .findFirst();
            String found = find(name, expected.orElse(name), notes);
            expected.ifPresent(linked -> names.put(found, linked));
            main = name.equals(parts.main()) ? found : main;
        }
        return new Build(main, output.classes(), output.files(), sources, notes, brokenDriver, absent).renamed(names);
    }

    /** Returns the binary name that the student has given to a class, and notes how it differs. */
    private String find(String name, String expected, List<String> notes) {
        ParsedFile file = selection.declaring(name).orElseThrow(() -> missing(name));
        String found = file.types().stream()
                .filter(name::equalsIgnoreCase)
                .min(comparing(type -> !type.equals(name)))
                .orElseThrow();
        if (!found.equals(name)) {
            notes.add("Your class is called " + found + ". It was graded, but the handout calls it " + name + ".");
        }
        if (!file.qualified(name).equals(expected)
                && !Source.isProvided(file.source().path())) {
            String is =
                    file.packageName().isEmpty() ? "has no package line" : "is in the package " + file.packageName();
            String should = expected.equals(name)
                    ? "needs no package line"
                    : "belongs in " + StringUtils.substringBeforeLast(expected, ".");
            notes.add(found + " " + is + ". It was graded, but it " + should + ".");
        }
        return file.qualified(found);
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
        return unit.without(unit.imports().stream()
                .filter(range -> broken.contains(unit.source().lineAt(range.getMinimum())))
                .toList());
    }

    private List<String> withExerciseClasses(List<String> classNames) {
        return Stream.concat(exerciseClasses.stream(), classNames.stream()).toList();
    }

    private CheckFailure missing(String className) {
        Optional<ParsedFile> around = selection.nesting(className);
        if (around.isPresent()) {
            String outer = around.get().types().get(0);
            return CheckFailure.cannotJudge(
                            "The class " + className, "is inside " + outer, "it should be a class of its own")
                    .hinting("Can you move it out of " + outer + ", into a file called " + className + ".java?");
        }
        String others = selection.couldBe(className, withExerciseClasses(neededClasses)).stream()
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
