package gradekit.cli.command;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import gradekit.cli.report.GitHubOutput;
import gradekit.cli.report.StudentReport;
import gradekit.cli.score.Student;
import gradekit.harness.input.FileTree;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** On GitHub Actions, adds a summary and annotations to the job. Elsewhere it does nothing. */
final class GitHubLog implements Closeable {
    private final PrintWriter out;
    private final Path input;
    private final Function<StudentReport, String> wording;
    private final @Nullable GitHubOutput github =
            "true".equals(System.getenv("GITHUB_ACTIONS")) ? new GitHubOutput() : null;
    private final String token = github == null ? "" : UUID.randomUUID().toString();

    /** Turns off GitHub's workflow commands until it is closed, so that students' output cannot run one. */
    GitHubLog(PrintWriter out, Path input, Function<StudentReport, String> wording) {
        this.out = out;
        this.input = input;
        this.wording = wording;
        if (github != null) {
            out.println("::stop-commands::" + token);
        }
    }

    void add(StudentReport report) {
        if (github != null) {
            github.add(report, file -> inRepository(report.grade().student(), file));
        }
    }

    @Override
    public void close() throws IOException {
        if (github != null) {
            out.println("::" + token + "::");
            github.annotations().forEach(out::println);
            String summary = System.getenv("GITHUB_STEP_SUMMARY");
            if (summary != null) {
                Files.writeString(Path.of(summary), github.summary(wording), CREATE, APPEND);
            }
        }
    }

    private String inRepository(Student student, String file) {
        Path workspace = Path.of(System.getenv().getOrDefault("GITHUB_WORKSPACE", ""));
        try {
            return Stream.of(input.resolve(student.id()).resolve(file), input.resolve(file), input.resolveSibling(file))
                    .filter(Files::isRegularFile)
                    .map(path -> FileTree.nameIn(
                            workspace.toAbsolutePath(), path.toAbsolutePath().normalize()))
                    .findFirst()
                    .orElse(file);
        } catch (InvalidPathException onlyInAnArchive) {
            return file;
        }
    }
}
