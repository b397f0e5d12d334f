package gradekit.cli.create;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.Tree;
import gradekit.cli.grading.Assignment;
import gradekit.harness.compile.Libraries;
import gradekit.harness.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
    private final Map<String, byte[]> files = new TreeMap<>();
    private final List<String> remarks = new ArrayList<>();

    private ProjectImport(Project project, @Nullable Project starter) {
        this.starter = starter;
        this.project = project;
    }

    /** Reads the projects, for an assignment that will be written to the given folder. */
    public static NewAssignment read(Path from, @Nullable Path starter, Path folder)
            throws IOException, InterruptedException {
        for (Path read : Stream.of(from, starter).filter(Objects::nonNull).toList()) {
            if (canonical(folder).startsWith(canonical(read))) {
                throw new BadInput(
                        folder + " is inside " + read + ", which is to stay as it is. Name a folder beside it.");
            }
        }
        Project project = Project.read(from, starter);
        RubricDraft rubric = new RubricDraft(project, folder);
        ProjectImport sorter = new ProjectImport(project, starter == null ? null : Project.read(starter, from));
        List<String> aboutLibraries = new ArrayList<>();
        Path scratch = Files.createTempDirectory("gradekit-");
        try {
            sorter.addSources(new Dependencies(project, scratch, sorter.files, aboutLibraries).copyJars());
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
        sorter.addOtherFiles();
        sorter.put(Assignment.RUBRIC, rubric.text(sorter.provided(), sorter.dataFiles()));
        sorter.summarize();
        sorter.remarks.addAll(aboutLibraries);
        return new NewAssignment(sorter.files, sorter.remarks);
    }

    private static Path canonical(Path path) throws IOException {
        return path.toFile().getCanonicalFile().toPath();
    }

    private void addSources(Libraries libraries) throws IOException {
        putAll(SOLUTION, project.sources());
        putAll(Assignment.TESTS + "/", project.tests());
        if (starter == null) {
            Stubs.makeFrom(project, libraries).forEach((path, text) -> put(STARTER + path, text));
        } else {
            putAll(STARTER, starter.sources());
            putAll("starter/src/test/java/", starter.tests());
        }
    }

    // Code finds a resource on its class path, and a data file by its path from the project's folder.
    private void addOtherFiles() {
        Set<String> texts = project.javaFiles()
                .flatMap(file -> file.texts().stream())
                .map(text -> text.replaceAll("^\\./|/$", ""))
                .collect(toSet());
        boolean mayReadFiles = project.usesAny(FILE_CLASSES)
                || !below(Assignment.LIBRARIES + "/").isEmpty();
        for (String path : project.others()) {
            Optional<String> resource = placeAsResource(path);
            resource.ifPresent(place -> files.put(place, project.bytes(path)));
            boolean named = texts.contains(path) || texts.stream().anyMatch(text -> namesFolderOf(path, text));
            boolean looksLikeData = resource.isEmpty() && DATA.matcher(path).matches();
            if (named || (mayReadFiles && looksLikeData)) {
                String folder = isForTestsAlone(path) ? Assignment.HIDDEN_DATA : Assignment.DATA;
                files.put(folder + "/" + path, project.bytes(path));
            }
        }
    }

    private static boolean namesFolderOf(String path, String text) {
        return text.contains("/") && text.length() > "src/".length() && path.startsWith(text);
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

    private Optional<String> placeAsResource(String path) {
        Matcher maven = RESOURCE.matcher(path);
        if (maven.matches()) {
            return Optional.of(resourceFolder(maven.group(1).equals("test")) + maven.group(2));
        }
        if (path.endsWith(".jar") || !project.usesAny(Set.of("getResource", "getResourceAsStream"))) {
            return Optional.empty();
        }
        // Eclipse and IntelliJ put whatever lies in a source folder on the class path.
        return project.javaFiles()
                .filter(file -> !file.sourceFolder().isEmpty() && path.startsWith(file.sourceFolder()))
                .findFirst()
                .map(file -> resourceFolder(file.isForTests() || isForTestsAlone(path))
                        + path.substring(file.sourceFolder().length()));
    }

    private static String resourceFolder(boolean forTests) {
        return (forTests ? Assignment.TEST_RESOURCES : Assignment.RESOURCES) + "/";
    }

    /** Returns the files that students get as they are in the solution. */
    private List<String> provided() {
        return below(STARTER).stream()
                .filter(path -> !below(SOLUTION).contains(path)
                        || withoutBlanks(STARTER + path).equals(withoutBlanks(SOLUTION + path)))
                .filter(path -> starter != null || !mayBeExtended(path))
                .toList();
    }

    // The stub of a record or an enum can be complete by chance, and a student may well add a method to it.
    private boolean mayBeExtended(String path) {
        return project.sources().stream()
                .filter(file -> file.path().equals(path))
                .flatMap(file -> file.types().stream())
                .anyMatch(type -> type.getKind() == Tree.Kind.RECORD || type.getKind() == Tree.Kind.ENUM);
    }

    /** Returns the data files, or null if programs need no files at all. */
    private @Nullable List<String> dataFiles() {
        List<String> data = below(Assignment.DATA + "/");
        boolean needsFiles = !data.isEmpty()
                || !below(Assignment.HIDDEN_DATA + "/").isEmpty()
                || project.sources().stream().anyMatch(file -> file.usesAny(FILE_CLASSES));
        return needsFiles ? data : null;
    }

    private void summarize() {
        String stubs = "stubs made from the solution; read them before you hand them out";
        describe(SOLUTION, "the solution");
        describe(STARTER, starter == null ? stubs : "the starter");
        describe(Assignment.TESTS + "/", "the tests, which students do not get");
        describe(Assignment.LIBRARIES + "/", "libraries that students get, and may use");
        describe(Assignment.TEST_LIBRARIES + "/", "libraries for the tests alone");
        describe(Assignment.DATA + "/", "data files, which students get too");
        describe(Assignment.HIDDEN_DATA + "/", "data files that students do not get");
        describe(Assignment.RESOURCES + "/", "resources, which students get too");
        describe(Assignment.TEST_RESOURCES + "/", "resources for the tests alone");
        if (starter == null && !provided().isEmpty()) {
            remarks.add("Students get these finished, and need not hand them in: " + String.join(", ", provided())
                    + ". To have them write one, make it a stub, and take it out of provided in the rubric.");
        }
        if (starter == null && project.sources().size() > 1) {
            remarks.add("Students must write every stub, an interface's default methods too. To give them a file"
                    + " finished, copy it from the solution over its stub, and list it under provided in the rubric.");
        }
    }

    private void describe(String folder, String meaning) {
        String names = StringUtils.abbreviate(String.join(", ", below(folder)), 300);
        if (!names.isEmpty()) {
            remarks.add(folder + " holds " + meaning + ": " + names);
        }
    }

    private List<String> below(String folder) {
        return files.keySet().stream()
                .filter(path -> path.startsWith(folder))
                .map(path -> path.substring(folder.length()))
                .toList();
    }

    private String withoutBlanks(String path) {
        return StringUtils.deleteWhitespace(new String(files.get(path), UTF_8));
    }

    private void putAll(String folder, List<JavaFile> sources) {
        sources.forEach(file -> put(folder + file.path(), file.source().text()));
    }

    private void put(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }
}
