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
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds a project's jars: those in its folder, those that its IDE names, and those that its build would download.
 *
 * @param files the new assignment's files, to which the jars are added
 * @param remarks gets a sentence about each library that is missing
 */
record Dependencies(Project project, Path scratch, Map<String, byte[]> files, List<String> remarks) {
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

    /** Adds the jars to the assignment, and returns those that students may use. */
    Libraries copyJars() throws IOException, InterruptedException {
        List<Path> forStudents = new ArrayList<>();
        for (Path jar : localJars()) {
            String inside = jar.startsWith(project.root()) ? FileTree.nameIn(project.root(), jar) : "";
            add(jar, inside.matches("(?i)(.*/)?tests?([_-]?libs?)?/.*"), forStudents);
        }
        Path own = project.root().resolve("pom.xml");
        Path pom = Files.exists(own) ? own : Files.writeString(scratch.resolve("pom.xml"), pomFromGradle());
        Path copies = scratch.resolve("jars");
        if (namesALibrary(pom)) {
            copyWithMaven(pom, copies);
        }
        for (String path : FileTree.read(copies).keySet()) {
            if (path.endsWith(".jar")) {
                add(copies.resolve(path), path.startsWith("test/"), forStudents);
            }
        }
        return Libraries.read(forStudents);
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
            String path = named.group(1)
                    .replaceFirst("\\$(MODULE|PROJECT)_DIR\\$/", "")
                    .replace("$MAVEN_REPOSITORY$", "$USER_HOME$/.m2/repository")
                    .replace("$USER_HOME$", System.getProperty("user.home"));
            Path jar = project.root().resolve(path);
            if (Files.isRegularFile(jar)) {
                jars.add(jar);
            } else if (!named.group(1).matches("(?i).*(junit|hamcrest|opentest4j|apiguardian).*")) {
                remarks.add("The project names " + named.group(1)
                        + ", which is not there. If it is needed, put it into lib/.");
            }
        }
        return jars;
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
                remarks.add("This library was not copied, since its version is unclear: " + line.strip()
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
        remarks.add("The project's libraries could not be copied: " + why
                + " Put their jars into lib/, or into tests/lib/ if only the tests use them.");
    }

    private void add(Path jar, boolean forTests, List<Path> forStudents) throws IOException {
        List<String> classes = FileTree.read(jar).keySet().stream()
                .filter(path ->
                        path.endsWith(".class") && !path.endsWith("module-info.class") && !path.startsWith("META-INF/"))
                .toList();
        if (isTheProjectItself(classes) || classes.stream().allMatch(Libraries.FRAMEWORKS.asMatchPredicate())) {
            return;
        }
        boolean testLibrary = forTests || classes.stream().allMatch(FOR_TESTS.asMatchPredicate());
        String folder = testLibrary ? Assignment.TEST_LIBRARIES : Assignment.LIBRARIES;
        files.put(folder + "/" + jar.getFileName(), Files.readAllBytes(jar));
        if (!testLibrary) {
            forStudents.add(jar);
        }
    }

    // The project's own jar would hand the solution out.
    private boolean isTheProjectItself(List<String> classes) {
        List<String> own =
                project.javaFiles().flatMap(file -> file.typeNames().stream()).toList();
        return project.sources().stream()
                        .anyMatch(file -> classes.contains(file.path().replace(".java", ".class")))
                && classes.stream().allMatch(path -> own.contains(path.replaceAll(".*/|[$.].*", "")));
    }
}
