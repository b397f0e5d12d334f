package gradekit.cli.create;

import gradekit.cli.grading.Assignment;
import gradekit.harness.compile.Libraries;
import gradekit.harness.input.FileTree;
import gradekit.harness.input.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds a project's jars: those in its folder, those that its IDE names, and those that its build would download. */
final class Dependencies {
    private static final Pattern IN_AN_IDE = Pattern.compile("(?:path=\"|jar://)([^\"!]+\\.jar)");
    private static final Pattern IN_GRADLE = Pattern.compile(
            "(?m)^\\s*(test)?(?:[iI]mplementation|api|[cC]ompile|[cC]ompileOnly|[rR]untimeOnly)\\s*\\(?\\s*(?:group\\s*[:=]\\s*)?['\"]([\\w.-]+)"
                    + "(?::|['\"],\\s*name\\s*[:=]\\s*['\"])([\\w.-]+)(?::|['\"],\\s*version\\s*[:=]\\s*['\"])([\\w.-]+)['\"]");
    private static final Pattern GRADLE_VARIABLE = Pattern.compile("(\\w+)\\s*=\\s*['\"]?(\\d[\\w.-]*)");
    private static final Pattern FOR_TESTS = Pattern.compile(
            "(org/(junit|hamcrest|mockito|objenesis|easymock)|net/bytebuddy|com/google/common/truth|com/gradescope|junitparams)/.*");
    private static final Pattern FRAMEWORK_GROUPS =
            Pattern.compile("junit|org\\.(junit\\..*|hamcrest|assertj)|uk.org.webcompere");
    private static final String DEPENDENCY =
            "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><scope>%s</scope></dependency>";

    private final Project project;
    private final Path scratch;
    private final NewAssignment assignment;
    private final List<Path> forStudents = new ArrayList<>();

    private Dependencies(Project project, Path scratch, NewAssignment assignment) {
        this.project = project;
        this.scratch = scratch;
        this.assignment = assignment;
    }

    /** Adds the jars to an assignment, and returns those that students may use. */
    static Libraries addTo(NewAssignment assignment, Project project, Path scratch)
            throws IOException, InterruptedException {
        Dependencies dependencies = new Dependencies(project, scratch, assignment);
        for (Path jar : dependencies.localJars()) {
            String inside = jar.startsWith(project.root()) ? FileTree.nameIn(project.root(), jar) : "";
            dependencies.add(jar, inside.matches("(?i)(.*/)?tests?([_-]?libs?)?/.*"));
        }
        dependencies.addDownloads();
        return Libraries.read(dependencies.forStudents);
    }

    private List<Path> localJars() throws IOException {
        List<Path> jars = new ArrayList<>();
        StringBuilder settings = new StringBuilder(project.text(".classpath"));
        for (String path : project.others()) {
            if (path.matches("(?i).*\\.jar")) {
                jars.add(project.root().resolve(path));
            } else if (path.endsWith(".iml")) {
                settings.append(project.text(path));
            }
        }
        for (byte[] library :
                FileTree.read(project.root().resolve(".idea/libraries")).values()) {
            settings.append(TextFile.decode(library));
        }
        for (MatchResult named : IN_AN_IDE.matcher(settings).results().toList()) {
            Path jar = project.root()
                    .resolve(named.group(1)
                            .replaceFirst("\\$(MODULE|PROJECT)_DIR\\$/", "")
                            .replace("$MAVEN_REPOSITORY$", "$USER_HOME$/.m2/repository")
                            .replace("$USER_HOME$", System.getProperty("user.home")));
            if (Files.isRegularFile(jar)) {
                jars.add(jar);
            } else if (!named.group(1).matches("(?i).*(junit|hamcrest|opentest4j|apiguardian).*")) {
                remark("The project names " + named.group(1)
                        + ", which is not there. If it is needed, put it into lib/.");
            }
        }
        return jars;
    }

    private void addDownloads() throws IOException, InterruptedException {
        Path own = project.root().resolve("pom.xml");
        Path pom = Files.exists(own) ? own : Files.writeString(scratch.resolve("pom.xml"), pomFromGradle());
        if (!namesALibrary(pom)) {
            return;
        }
        Path copies = scratch.resolve("jars");
        copyWithMaven(pom, copies);
        for (String path : FileTree.read(copies).keySet()) {
            if (path.endsWith(".jar")) {
                add(copies.resolve(path), path.startsWith("test/"));
            }
        }
    }

    /** Returns a Maven project with the libraries of the Gradle build, and remarks on each that is unclear. */
    private String pomFromGradle() {
        String build = project.text("build.gradle") + "\n" + project.text("build.gradle.kts");
        Matcher variable = GRADLE_VARIABLE.matcher(build + "\n" + project.text("gradle.properties"));
        while (variable.find()) {
            build = build.replaceAll(
                    "\\$(\\{" + variable.group(1) + "}|" + variable.group(1) + "\\b)", variable.group(2));
        }
        for (String line : build.lines().toList()) {
            if (line.matches("\\s*(test)?([iI]mplementation|api)\\b.*")
                    && !line.matches("(?i).*(junit|hamcrest|assertj|files|fileTree).*")
                    && !IN_GRADLE.matcher(line).find()) {
                remark("This library was not copied, since its version is unclear: " + line.strip()
                        + ". Put its jar into lib/, or into tests/lib/ if only the tests use it.");
            }
        }
        StringBuilder dependencies = new StringBuilder();
        for (MatchResult library : IN_GRADLE.matcher(build).results().toList()) {
            if (!FRAMEWORK_GROUPS.matcher(library.group(2)).matches()) {
                String scope = library.group(1) == null ? "compile" : "test";
                dependencies.append(DEPENDENCY.formatted(library.group(2), library.group(3), library.group(4), scope));
            }
        }
        return "<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId>"
                + "<version>1</version><dependencies>" + dependencies + "</dependencies></project>";
    }

    // Most projects name only JUnit, and then Maven is not needed.
    private static boolean namesALibrary(Path pom) {
        String text = TextFile.read(pom, "Maven project");
        return text.contains("<parent>")
                || Pattern.compile("(?s)<dependency>.*?<groupId>\\s*(.*?)\\s*</groupId>")
                        .matcher(text)
                        .results()
                        .anyMatch(group ->
                                !FRAMEWORK_GROUPS.matcher(group.group(1)).matches());
    }

    private void copyWithMaven(Path pom, Path copies) throws InterruptedException {
        try {
            Process maven = new ProcessBuilder(
                            "mvn",
                            "--batch-mode",
                            "--quiet",
                            "--non-recursive",
                            "--file",
                            pom.toAbsolutePath().toString(),
                            "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies",
                            "-DoutputDirectory=" + copies,
                            "-DmarkersDirectory=" + scratch,
                            "-Dmdep.useSubDirectoryPerScope=true")
                    .directory(scratch.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = TextFile.decode(maven.getInputStream().readAllBytes());
            String error = output.lines()
                    .filter(line -> line.contains("ERROR"))
                    .findFirst()
                    .orElse(output);
            if (maven.waitFor() != 0) {
                remarkNotCopied("Maven says \"" + StringUtils.abbreviate(error, 300) + "\".");
            }
        } catch (IOException e) {
            remarkNotCopied("Maven (mvn) is not on the PATH.");
        }
    }

    private void remarkNotCopied(String why) {
        remark("The project's libraries could not be copied: " + why
                + " Put their jars into lib/, or into tests/lib/ if only the tests use them.");
    }

    private void remark(String text) {
        assignment.remarks().add(text);
    }

    private void add(Path jar, boolean forTests) throws IOException {
        List<String> classes = FileTree.read(jar).keySet().stream()
                .filter(path ->
                        path.endsWith(".class") && !path.endsWith("module-info.class") && !path.startsWith("META-INF/"))
                .toList();
        // The project's own jar would hand the solution out.
        boolean holdsTheSolution = project.sources().stream()
                        .anyMatch(file -> classes.contains(file.path().replace(".java", ".class")))
                && classes.stream()
                        .allMatch(path -> project.javaFiles()
                                .anyMatch(file -> file.typeNames().contains(path.replaceAll(".*/|[$.].*", ""))));
        if (holdsTheSolution || classes.stream().allMatch(Libraries.FRAMEWORKS.asMatchPredicate())) {
            return;
        }
        boolean testLibrary = forTests || classes.stream().allMatch(FOR_TESTS.asMatchPredicate());
        String folder = testLibrary ? Assignment.TEST_LIBRARIES : Assignment.LIBRARIES;
        assignment.files().put(folder + "/" + jar.getFileName(), Files.readAllBytes(jar));
        if (!testLibrary) {
            forStudents.add(jar);
        }
    }
}
