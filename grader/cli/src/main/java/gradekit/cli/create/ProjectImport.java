package gradekit.cli.create;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.grading.Assignment;
import gradekit.harness.compile.Libraries;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Sorts a project's files into an assignment. */
public final class ProjectImport {
    private static final String SOLUTION = "solution/src/main/java/";
    private static final String STARTER = "starter/src/main/java/";
    private static final Pattern RESOURCE = Pattern.compile("(?:.*/)?src/(main|test)/resources/(.*)");
    private static final Pattern DATA =
            Pattern.compile("(?i)(?!(.*/)?(readme|licen[cs]e|notes?)\\b).*\\.(txt|csv|tsv|dat|in|out|json)");
    private static final Set<String> FILE_CLASSES = Set.of(
            "File",
            "Files",
            "Path",
            "Paths",
            "FileReader",
            "FileWriter",
            "FileInputStream",
            "FileOutputStream",
            "RandomAccessFile",
            "FileNotFoundException");

    private static final Pattern ANSWERS =
            Pattern.compile("(?i)(.*/)?(test.*|.*(expected|answer|secret|hidden).*|.*\\.out)");

    private final Project project;
    private final @Nullable Project starter;
    private final NewAssignment assignment = new NewAssignment(new TreeMap<>(), new ArrayList<>());

    private ProjectImport(Project project, @Nullable Project starter) {
        this.starter = starter;
        this.project = project;
    }

    /** Reads the projects, for an assignment that will be written to the given folder. */
    public static NewAssignment read(Path from, @Nullable Path starter, Path folder)
            throws IOException, InterruptedException {
        for (Path read : Stream.of(from, starter).filter(Objects::nonNull).toList()) {
            if (folder.toFile()
                    .getCanonicalFile()
                    .toPath()
                    .startsWith(read.toFile().getCanonicalFile().toPath())) {
                throw new BadInput(
                        folder + " is inside " + read + ", which is to stay as it is. Name a folder beside it.");
            }
        }
        Project project = Project.read(from, starter);
        RubricDraft rubric = new RubricDraft(project, folder);
        ProjectImport sorter = new ProjectImport(project, starter == null ? null : Project.read(starter, from));
        Path scratch = Files.createTempDirectory("gradekit-");
        try {
            sorter.addSources(Dependencies.addTo(sorter.assignment, project, scratch));
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
        sorter.addOtherFiles();
        sorter.put(Assignment.RUBRIC, rubric.text(sorter.provided(), sorter.dataFiles()));
        sorter.summarize();
        return sorter.assignment;
    }

    private void addSources(Libraries libraries) throws IOException {
        project.sources()
                .forEach(file -> put(SOLUTION + file.path(), file.source().text()));
        project.tests()
                .forEach(file ->
                        put(Assignment.TESTS + "/" + file.path(), file.source().text()));
        if (starter == null) {
            Stubs.of(project, libraries).forEach((path, text) -> put(STARTER + path, text));
            project.sources().stream()
                    .filter(JavaFile::isGivenInterface)
                    .forEach(file -> put(STARTER + file.path(), file.source().text()));
        } else {
            starter.sources()
                    .forEach(file -> put(STARTER + file.path(), file.source().text()));
            starter.tests()
                    .forEach(file -> put(
                            "starter/src/test/java/" + file.path(),
                            file.source().text()));
        }
    }

    // Code finds a resource on its class path, and a data file by its path from the project's folder.
    private void addOtherFiles() {
        Set<String> texts = project.javaFiles()
                .flatMap(file -> file.texts().stream())
                .map(text -> text.replaceAll("^\\./|/$", ""))
                .collect(toSet());
        for (String path : project.others()) {
            Matcher resource = RESOURCE.matcher(path);
            Optional<String> besideSources = resourceBesideSources(path);
            if (resource.matches()) {
                assignment
                        .files()
                        .put(
                                (resource.group(1).equals("main") ? Assignment.RESOURCES : Assignment.TEST_RESOURCES)
                                        + "/" + resource.group(2),
                                project.bytes(path));
            } else {
                besideSources.ifPresent(place -> assignment.files().put(place, project.bytes(path)));
            }
            boolean named = texts.contains(path)
                    || texts.stream()
                            .anyMatch(text ->
                                    text.contains("/") && text.length() > "src/".length() && path.startsWith(text));
            boolean loose = !resource.matches()
                    && besideSources.isEmpty()
                    && DATA.matcher(path).matches()
                    && (usesFiles(project.javaFiles()) || hasLibraries());
            if (named || loose) {
                boolean hidden = isForTestsAlone(path);
                assignment
                        .files()
                        .put((hidden ? Assignment.HIDDEN_DATA : Assignment.DATA) + "/" + path, project.bytes(path));
            }
        }
    }

    // Students can be given a file later, but one that has leaked cannot be taken back.
    private boolean isForTestsAlone(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        Predicate<JavaFile> namesIt = file -> file.texts().stream().anyMatch(text -> text.endsWith(name));
        if (starter != null) {
            return !starter.others().contains(path);
        }
        return project.sources().stream().noneMatch(namesIt)
                && (ANSWERS.matcher(path).matches() || project.tests().stream().anyMatch(namesIt));
    }

    // Eclipse and IntelliJ put whatever lies in a source folder on the class path.
    private Optional<String> resourceBesideSources(String path) {
        for (JavaFile file : project.javaFiles().toList()) {
            String folder = Strings.CS.removeEnd(file.source().path(), file.path());
            boolean readsResources = project.javaFiles()
                    .anyMatch(any -> any.words().contains("getResourceAsStream")
                            || any.words().contains("getResource"));
            if (readsResources && !folder.isEmpty() && path.startsWith(folder) && !path.endsWith(".jar")) {
                return Optional.of(
                        (file.isForTests() || isForTestsAlone(path) ? Assignment.TEST_RESOURCES : Assignment.RESOURCES)
                                + "/" + path.substring(folder.length()));
            }
        }
        return Optional.empty();
    }

    /** Returns the files that students get as they are in the solution. */
    private List<String> provided() {
        return below(STARTER).stream()
                .filter(path -> !below(SOLUTION).contains(path)
                        || withoutBlanks(STARTER + path).equals(withoutBlanks(SOLUTION + path)))
                .toList();
    }

    /** Returns the data files, or null if programs need no files at all. */
    private @Nullable List<String> dataFiles() {
        List<String> files = below(Assignment.DATA + "/");
        return files.isEmpty()
                        && below(Assignment.HIDDEN_DATA + "/").isEmpty()
                        && !usesFiles(project.sources().stream())
                ? null
                : files;
    }

    private void summarize() {
        boolean madeStubs = starter == null;
        Map<String, String> meanings = new LinkedHashMap<>();
        meanings.put(SOLUTION, "the solution");
        meanings.put(
                STARTER,
                madeStubs ? "stubs made from the solution; read them before you hand them out" : "the starter");
        meanings.put(Assignment.TESTS + "/", "the tests, which students do not get");
        meanings.put(Assignment.LIBRARIES + "/", "libraries that students get, and may use");
        meanings.put(Assignment.TEST_LIBRARIES + "/", "libraries for the tests alone");
        meanings.put(Assignment.DATA + "/", "data files, which students get too");
        meanings.put(Assignment.HIDDEN_DATA + "/", "data files that students do not get");
        meanings.put(Assignment.RESOURCES + "/", "resources, which students get too");
        meanings.put(Assignment.TEST_RESOURCES + "/", "resources for the tests alone");
        List<String> lines = new ArrayList<>();
        meanings.forEach((folder, meaning) -> {
            if (!below(folder).isEmpty()) {
                lines.add(folder + " holds " + meaning + ": "
                        + StringUtils.abbreviate(String.join(", ", below(folder)), 300));
            }
        });
        if (madeStubs && project.sources().size() > 1) {
            lines.add(
                    "Students must write every stub, an interface's default methods too. To give them a file finished, copy it from the solution over its stub, and list it under provided in the rubric.");
        }
        assignment.remarks().addAll(0, lines);
    }

    private boolean hasLibraries() {
        return !below(Assignment.LIBRARIES + "/").isEmpty();
    }

    private static boolean usesFiles(Stream<JavaFile> files) {
        return files.anyMatch(file -> !Collections.disjoint(FILE_CLASSES, file.words()));
    }

    private List<String> below(String folder) {
        return assignment.files().keySet().stream()
                .filter(path -> path.startsWith(folder))
                .map(path -> path.substring(folder.length()))
                .toList();
    }

    private String withoutBlanks(String path) {
        return StringUtils.deleteWhitespace(new String(assignment.files().get(path), UTF_8));
    }

    private void put(String path, String text) {
        assignment.files().put(path, text.getBytes(UTF_8));
    }
}
