package gradekit.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gradekit.cli.grading.Assignment;
import gradekit.cli.report.Sanitizer;
import gradekit.cli.workers.Sandbox;
import gradekit.cli.workers.WorkerFiles;
import gradekit.cli.workers.WorkerPool;
import gradekit.cli.workers.Workers;
import gradekit.harness.input.BadInput;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine;

/** Where {@code grade.sh} arrives. */
public final class Main {

    private static final List<Class<?>> COMMANDS = List.of(
            NewCommand.class,
            VerifyCommand.class,
            HandoutCommand.class,
            ExportCommand.class,
            SelfCheckCommand.class,
            GradescopeCommand.class,
            ReviewCommand.class,
            SimilarCommand.class);

    /** The kit with its default assignment, and how to start workers. */
    public record Context(Assignment assignment, WorkerStarter workers) {
        public static Context of(Assignment assignment) {
            return new Context(assignment, WorkerPool::new);
        }
    }

    /** Makes workers, given their files, the sandbox's mode and the number of jobs. */
    public interface WorkerStarter {
        Workers start(WorkerFiles files, Sandbox.Mode sandbox, int jobs);
    }

    private Main() {}

    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, UTF_8), true);
        PrintWriter err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
        System.exit(run(Context.of(Assignment.locate()), out, err, args));
    }

    /** Runs a command, and returns its exit code. */
    public static int run(Context context, PrintWriter out, PrintWriter err, String... args) {
        try {
            return parserFor(context, args)
                    .setOut(out)
                    .setErr(err)
                    .setParameterExceptionHandler(
                            (e, unused) -> report(err, new BadInput(e.getMessage() + "\n" + tipFor(args))))
                    .setExecutionExceptionHandler((e, command, parsed) -> report(err, e))
                    .execute(args);
        } catch (Error e) {
            return report(err, e);
        }
    }

    // Reading a command's options takes time at every start, so the parser gets only the commands that it may need.
    private static CommandLine parserFor(Context context, String... args) {
        CommandLine line = parser(new GradeCommand(context));
        boolean wantsHelp = !Collections.disjoint(List.of(args), List.of("-h", "--help"));
        for (Class<?> type : COMMANDS) {
            String name = type.getAnnotation(CommandLine.Command.class).name();
            if (wantsHelp || (List.of(args).contains(name) && !isTheFolderToGrade(name, context, args))) {
                line.addSubcommand(parser(type));
            }
        }
        return line;
    }

    private static String tipFor(String... args) {
        List<String> words = List.of(args);
        if (words.indexOf("grade") == 0) {
            return "Grading needs no command: leave out the word \"grade\".";
        }
        boolean namesAnAssignment = words.stream().anyMatch(word -> new File(word, Assignment.RUBRIC).exists());
        return namesAnAssignment && Collections.disjoint(words, List.of("-a", "--assignment"))
                ? "Put -a before the assignment's folder."
                : "See " + command() + " --help.";
    }

    /** Returns the word with which the user starts the kit. */
    static String command() {
        return System.getProperty("gradekit.command", "./grade.sh");
    }

    /** Returns a path as it must be typed into a shell. */
    static String quoted(Path path) {
        String word = path.toString();
        return word.matches("[\\w./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Takes a command, or its class. */
    static CommandLine parser(Object command) {
        CommandLine line = new CommandLine(command);
        String version = "gradekit " + Main.class.getPackage().getImplementationVersion();
        line.getCommandSpec().mixinStandardHelpOptions(true).version(version);
        return line.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    }

    // Three commands came after the first release, in which their names could only mean a folder. They still may.
    private static boolean isTheFolderToGrade(String name, Context context, String... args) {
        Path folder = Path.of(name);
        try {
            return List.of("review", "similar", "new").contains(name)
                    && Files.isDirectory(folder)
                    && folder.equals(
                            parser(new GradeCommand(context)).parseArgs(args).matchedPositionalValue(0, Path.of("")));
        } catch (CommandLine.ParameterException hasASecondPath) {
            return false;
        }
    }

    private static int report(PrintWriter err, Throwable thrown) {
        Throwable cause = thrown instanceof UncheckedIOException e ? requireNonNull(e.getCause()) : thrown;
        if (cause instanceof BadInput) {
            err.println(Sanitizer.forTerminal("grade.sh: " + cause.getMessage()));
            return ExitCode.BAD_INPUT;
        }
        String what = cause instanceof IOException && !(cause instanceof FileSystemException)
                ? cause.getMessage()
                : cause.toString();
        err.println(Sanitizer.forTerminal("grade.sh: the run could not finish: " + what
                + "\nThe reports that were written are whole. Fix the cause, and run the same command again."));
        return ExitCode.FAULT;
    }
}
