package gradekit.cli.intake;

import gradekit.cli.course.Settings;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import gradekit.harness.input.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Gathers one student's sources from wherever they are, within the limits. */
final class SourceCollector {

    private static final int LARGEST_SOURCE_MB = 1;
    private static final int MOST_SOURCES = 500;
    private static final int ALL_SOURCES_MB = 4;
    private static final int DEEPEST_NESTING = 4;
    private static final int DEEPEST_FOLDER = 40;

    // A file with no ending may be anything, so it is not given to the compiler to find out.
    private static final Pattern CLASS = Pattern.compile("(?m)^(public +)?class +\\w+[\\w \\n]{0,80}\\{");

    private final ReadLimit quota = ReadLimit.forSubmission();
    private final List<Source> sources = new ArrayList<>();
    private final Map<String, byte[]> originals = new HashMap<>();
    private final Set<String> encodingGuessed = new TreeSet<>();
    private final Settings settings;
    private final List<String> unread = new ArrayList<>();
    private final List<String> others = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final boolean openJars;
    private long sourceBytes;
    private boolean sawJar;

    private SourceCollector(Settings settings, boolean openJars) {
        this.settings = settings;
        this.openJars = openJars;
    }

    static SubmittedFiles collect(List<FileNode> nodes, Settings settings) {
        try {
            SourceCollector collector = new SourceCollector(settings, false).visitAll(nodes);
            // A jar beside sources is a library or a build, but a jar alone may hold the project.
            if (collector.sources.isEmpty() && collector.sawJar) {
                collector = new SourceCollector(settings, true).visitAll(nodes);
            }
            return collector.files();
        } catch (ReadLimit.Exceeded e) {
            return SubmittedFiles.refused(
                    "The submission was not opened, because " + e.getMessage() + ". Hand in just the source files.");
        } catch (IOException | UncheckedIOException e) {
            return SubmittedFiles.refused("The submission could not be read ("
                    + e.getClass().getSimpleName() + "). Is it damaged, or locked with a password?");
        }
    }

    private SubmittedFiles files() {
        // With no source at all, any file may be the answer in the wrong form.
        List<String> candidates = sources.stream().noneMatch(Source::hasEnding)
                ? Stream.concat(unread.stream(), others.stream()).toList()
                : unread;
        return new SubmittedFiles(sources, originals, encodingGuessed, candidates, notes, "");
    }

    private SourceCollector visitAll(List<FileNode> nodes) throws IOException {
        for (FileNode node : nodes) {
            // The student's own folder, or the one that an LMS made, is no part of their paths.
            if (node instanceof FileNode.Folder folder
                    && (nodes.size() == 1 || folder.name().isEmpty())) {
                visit(folder.children().get(), "", 0, 0);
            } else {
                visit(node, "", 0, 0);
            }
        }
        return this;
    }

    private void visit(List<FileNode> nodes, String prefix, int depth, int nesting) throws IOException {
        if (depth > DEEPEST_FOLDER) {
            throw new ReadLimit.Exceeded("its folders are more than " + DEEPEST_FOLDER + " deep");
        }
        for (FileNode node : nodes) {
            if (!FileNames.isClutter(node) && !node.holdsReports()) {
                visit(node, prefix, depth, nesting);
            } else if (node instanceof FileNode.Folder
                    && !FileNames.belongsToAKnownTool(node)
                    && !node.holdsReports()) {
                notes.add("The folder " + prefix + node.name() + " was not read, since it looks like a tool's own.");
            }
        }
    }

    private void visit(FileNode node, String prefix, int depth, int nesting) throws IOException {
        String path = prefix + node.name();
        if (nesting == 0) {
            quota.countEntry();
        }
        if (node instanceof FileNode.Escape) {
            throw new ReadLimit.Exceeded("the path of its entry " + node.name() + " leaves its folder, or is too deep");
        } else if (node instanceof FileNode.Folder folder) {
            visit(folder.children().get(), path + "/", depth + 1, nesting);
        } else if (node instanceof FileNode.File file && FileNames.isSource(file)) {
            addSource(file, path);
        } else if (node instanceof FileNode.File file
                && FileNames.isArchive(file)
                && (openJars || !FileNames.isJar(file))) {
            visitArchive(file, path, depth, nesting);
        } else if (node instanceof FileNode.File file && !file.name().contains(".") && holdsAClass(file)) {
            addSource(file, path);
            unread.add(path);
        } else if (FileNames.isUnreadable(node)) {
            unread.add(path + (node instanceof FileNode.Link ? " (a link, which is never followed)" : ""));
        } else {
            sawJar |= FileNames.isJar(node);
            others.add(path);
        }
    }

    private static boolean holdsAClass(FileNode.File file) throws IOException {
        try (InputStream in = file.content().get()) {
            return CLASS.matcher(TextFile.decode(in.readNBytes(1 << 13))).find();
        }
    }

    private void visitArchive(FileNode.File file, String path, int depth, int nesting) throws IOException {
        if (nesting == DEEPEST_NESTING) {
            throw new ReadLimit.Exceeded("its archives are nested more than " + DEEPEST_NESTING + " deep");
        }
        try (Archive archive = Archive.open(file, quota, true)) {
            visit(archive.children(), path + "/", depth + 1, nesting + 1);
        } catch (ReadLimit.Exceeded e) {
            throw e;
        } catch (IOException e) {
            unread.add(path + " (which is damaged, locked or not a zip)");
        }
    }

    private void addSource(FileNode.File file, String path) throws IOException {
        byte[] bytes = ReadLimit.read(file, LARGEST_SOURCE_MB);
        sourceBytes += bytes.length;
        if (sources.size() == MOST_SOURCES || sourceBytes > (long) ALL_SOURCES_MB * ReadLimit.MB) {
            throw new ReadLimit.Exceeded("it has more than " + MOST_SOURCES + " source files, or more than "
                    + ALL_SOURCES_MB + " MB of them");
        }
        String text = TextFile.decode(bytes, settings.codePage());
        if (text.startsWith("{\\rtf") || text.indexOf('\0') >= 0) {
            unread.add(path + " (which is not plain text)");
        } else if (!text.isBlank()) {
            // An archive can hold two entries of one name.
            String unique = originals.containsKey(path) ? path + " (copy " + sources.size() + ")" : path;
            sources.add(new Source(unique, text));
            originals.put(unique, bytes);
            if (settings.encoding().isEmpty()
                    && TextFile.unicodeOr(TextFile.WINDOWS, bytes).equals(TextFile.WINDOWS)
                    && !StringUtils.isAsciiPrintable(StringUtils.deleteWhitespace(text))) {
                encodingGuessed.add(unique);
            }
            if (file.name().contains(".") && !file.name().endsWith(".java")) {
                notes.add(path + " was read as Java source, although its name should end in .java.");
            }
        }
    }
}
