package gradekit.cli.intake;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file's name says about it. */
public final class FileNames {

    private static final Pattern SOURCE = ending("java(\\.txt)?");
    private static final Pattern ARCHIVE = ending("zip|jar|tar|tgz|tar(?:-[\\w-]+)?\\.gz");
    private static final Pattern UNREADABLE = ending("rar|7z|pdf|docx?|odt|rtf|pages|class|lnk");
    private static final Pattern CLUTTER = Pattern.compile(
            "(?is)\\..*|__MACOSX|node_modules|_*history|Thumbs\\.db|desktop\\.ini|tempCodeRunnerFile\\.java|(module|package)-info\\.java");

    private FileNames() {}

    static boolean isSource(FileNode node) {
        return node instanceof FileNode.File && SOURCE.matcher(node.name()).matches();
    }

    static boolean isArchive(FileNode node) {
        return node instanceof FileNode.File && ARCHIVE.matcher(node.name()).matches();
    }

    static boolean isJar(FileNode node) {
        return node.name().toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    /** Whether it may hold an answer in a form that cannot be graded. */
    static boolean isUnreadable(FileNode node) {
        return node instanceof FileNode.Link
                || (node instanceof FileNode.File
                        && UNREADABLE.matcher(node.name()).matches());
    }

    /** Whether a tool left it behind. Such folders often hold old copies of the sources. */
    static boolean isClutter(FileNode node) {
        return !(node instanceof FileNode.Escape) && isClutter(node.name());
    }

    public static boolean isClutter(String name) {
        return CLUTTER.matcher(name).matches();
    }

    /** Whether it is a folder in which nobody would keep their work, so that skipping it needs no remark. */
    static boolean belongsToAKnownTool(FileNode node) {
        return node.name().matches("\\.(git|github|gradekit|idea|vscode|settings|gradle|mvn)|__MACOSX|node_modules");
    }

    /** Returns a file's name without the ending that says what kind it is. */
    static String stem(FileNode node) {
        return Stream.of(ARCHIVE, SOURCE, UNREADABLE)
                .map(kind -> kind.matcher(node.name()))
                .filter(match -> node instanceof FileNode.File && match.matches())
                .map(match -> match.group(1))
                .findFirst()
                .orElse(node.name());
    }

    private static Pattern ending(String endings) {
        return Pattern.compile("(?is)(.+?)\\.(" + endings + ")");
    }
}
