package gradekit.cli.command;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.report.GitHubOutput;
import gradekit.cli.report.JUnitXml;
import gradekit.cli.report.Layout;
import gradekit.cli.report.Story;
import gradekit.cli.result.Student;
import gradekit.cli.store.OutputFolder;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a run leaves for CI: JUnit XML if that is wanted, and on GitHub Actions a summary and annotations. */
final class Platforms implements Closeable {

    private final PrintWriter out;
    private final Path input;
    private final @Nullable JUnitXml junit;
    private final @Nullable GitHubOutput github =
            "true".equals(System.getenv("GITHUB_ACTIONS")) ? new GitHubOutput() : null;
    private final String token;

    /** Until it is closed, GitHub takes nothing that is printed for a command. */
    Platforms(PrintWriter out, boolean junit, Path input) {
        this.out = out;
        this.input = input;
        this.junit = junit ? new JUnitXml() : null;
        this.token = github == null ? "" : UUID.randomUUID().toString();
        if (github != null) {
            out.println("::stop-commands::" + token);
        }
    }

    void add(Story story, String report) {
        if (junit != null) {
            junit.add(story.grade());
        }
        if (github != null) {
            github.add(story, report, file -> inRepository(story.grade().student(), file));
        }
    }

    void write(OutputFolder folder) throws IOException {
        if (junit != null) {
            folder.write(Layout.JUNIT, junit.text());
        }
    }

    @Override
    public void close() throws IOException {
        if (github != null) {
            out.println("::" + token + "::");
            github.annotations().forEach(out::println);
            String summary = System.getenv("GITHUB_STEP_SUMMARY");
            if (summary != null) {
                Files.writeString(
                        Path.of(summary), github.summary(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
        }
    }

    private String inRepository(Student student, String file) {
        Path workspace = Path.of(requireNonNullElse(System.getenv("GITHUB_WORKSPACE"), ""))
                .toAbsolutePath();
        try {
            return Stream.of(input.resolve(student.id()).resolve(file), input.resolve(file), input.resolveSibling(file))
                    .filter(Files::isRegularFile)
                    .map(path -> workspace
                            .relativize(path.toAbsolutePath().normalize())
                            .toString())
                    .findFirst()
                    .orElse(file);
        } catch (InvalidPathException onlyInAnArchive) {
            return file;
        }
    }
}
