package gradekit.cli.intake;

import static java.util.Comparator.comparing;

import gradekit.harness.input.TextFile;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.channels.FilterSeekableByteChannel;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** A zip, jar, tar or tar.gz as a tree of nodes. Its kind is told by its bytes, since people rename such files. */
final class Archive implements Closeable {

    private static final int LARGEST_NESTED_MB = 50;
    private static final int DEEPEST_PATH = 60;
    private static final Pattern ABSOLUTE = Pattern.compile("/|[A-Za-z]:/");
    // The library lists a whole zip at once, with about five reads and 600 bytes of memory for each entry.
    private static final int MOST_READS_FOR_A_LIST = 600_000;

    private final Branch root = new Branch();
    private final ReadLimit quota;
    private @Nullable ZipFile zip;

    private Archive(ReadLimit quota) {
        this.quota = quota;
    }

    /** Lists an archive. The contents of a class's zip do not count against its limit, but later against each student's. */
    static Archive open(FileNode.File file, ReadLimit quota, boolean chargeContents) throws IOException {
        Archive archive = new Archive(quota);
        try (InputStream in = new BufferedInputStream(file.content().get())) {
            in.mark(512);
            byte[] start = in.readNBytes(512);
            in.reset();
            if (GzipCompressorInputStream.matches(start, start.length)) {
                InputStream tar = archive.bounded(new GzipCompressorInputStream(in));
                archive.listTar(tar);
                // The checksum is at the very end.
                IOUtils.consume(tar);
            } else if (TarArchiveInputStream.matches(start, start.length)) {
                archive.listTar(archive.bounded(in));
            } else {
                archive.listZip(file, chargeContents);
            }
        } catch (IOException | RuntimeException e) {
            archive.close();
            if (ExceptionUtils.getRootCause(e) instanceof ReadLimit.Exceeded exceeded) {
                throw exceeded;
            }
            throw e instanceof IOException known ? known : new IOException(e);
        }
        return archive;
    }

    List<FileNode> children() {
        return root.nodes();
    }

    @Override
    public void close() throws IOException {
        if (zip != null) {
            zip.close();
        }
    }

    private void listZip(FileNode.File file, boolean chargeContents) throws IOException {
        Path path = file.path();
        SeekableByteChannel channel;
        if (path == null) {
            byte[] bytes = ReadLimit.read(file, LARGEST_NESTED_MB);
            quota.countBytes(bytes.length);
            channel = new SeekableInMemoryByteChannel(bytes);
        } else if (chargeContents && Files.size(path) > quota.mostBytes()) {
            throw new ReadLimit.Exceeded(file.name() + " is larger than " + quota.mostBytes() / ReadLimit.MB + " MB");
        } else {
            channel = Files.newByteChannel(path);
        }
        Listing listing = new Listing(channel, chargeContents ? MOST_READS_FOR_A_LIST : Long.MAX_VALUE);
        ZipFile opened = ZipFile.builder()
                .setSeekableByteChannel(listing)
                .setIgnoreLocalFileHeader(true)
                .get();
        zip = opened;
        listing.readsLeft = Long.MAX_VALUE;
        for (ZipArchiveEntry entry : Collections.list(opened.getEntries())) {
            // Many tools write UTF-8 without saying so.
            byte[] rawName = entry.getRawName();
            String name = new String(rawName, TextFile.unicodeOr(Charset.forName("IBM437"), rawName));
            add(name, entry.isUnixSymlink(), chargeContents ? entry.getSize() : 0, () -> {
                // Opening an entry moves the channel, so it takes the lock under which the library reads the others.
                synchronized (listing) {
                    return new Checked(opened.getInputStream(entry), entry);
                }
            });
        }
    }

    private InputStream bounded(InputStream in) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(in)
                .setMaxCount(quota.mostBytes())
                .get();
    }

    // A tar can only be read from start to end, so the files that may be needed are kept.
    private void listTar(InputStream in) throws IOException {
        TarArchiveInputStream tar = new TarArchiveInputStream(in, "UTF-8");
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            if (tar.getBytesRead() + entry.getRealSize() + 1024 > quota.mostBytes()) {
                quota.countBytes(Long.MAX_VALUE);
            }
            byte[] bytes = mayBeNeeded(entry) ? tar.readNBytes(LARGEST_NESTED_MB * ReadLimit.MB + 1) : new byte[0];
            boolean link = entry.isSymbolicLink() || entry.isLink();
            add(entry.getName(), link, entry.getRealSize() + 512, () -> new ByteArrayInputStream(bytes));
        }
    }

    private static boolean mayBeNeeded(TarArchiveEntry entry) {
        FileNode file = new FileNode.File(entry.getName(), null, InputStream::nullInputStream);
        boolean smallWithoutEnding =
                entry.getSize() < ReadLimit.MB && !entry.getName().matches("(?s).*\\.[^/]*");
        return (FileNames.isSource(file) || FileNames.isArchive(file) || smallWithoutEnding)
                && partsOf(entry.getName()).stream().noneMatch(FileNames::isClutter);
    }

    private static List<String> partsOf(String path) {
        return Stream.of(path.split("/"))
                .filter(part -> !part.isEmpty() && !part.equals("."))
                .toList();
    }

    private void add(String rawPath, boolean link, long size, IOSupplier<InputStream> content) throws IOException {
        String path = Normalizer.normalize(rawPath, Normalizer.Form.NFC).replace('\\', '/');
        List<String> parts = partsOf(path);
        boolean leadsUp = parts.contains("..");
        // What is in node_modules or .git is never read, so only that folder is listed, and it counts against no limit.
        for (int depth = 1; depth < parts.size(); depth++) {
            if (!leadsUp && FileNames.isClutter(parts.get(depth - 1))) {
                put(String.join("/", parts.subList(0, depth)) + "/", parts.subList(0, depth), link, content);
                return;
            }
        }
        if (!parts.isEmpty()) {
            quota.countEntry();
            quota.countBytes(size);
            put(path, parts, link, content);
        }
    }

    private void put(String path, List<String> parts, boolean link, IOSupplier<InputStream> content) {
        if (parts.contains("..") || ABSOLUTE.matcher(path).lookingAt() || parts.size() > DEEPEST_PATH) {
            boolean hasOwner = !path.startsWith("/") && !parts.get(0).equals("..");
            (hasOwner ? root.branch(parts.get(0)) : root).leaves.add(new FileNode.Escape(path));
            return;
        }
        Branch branch = root;
        for (String folder : parts.subList(0, parts.size() - (path.endsWith("/") ? 0 : 1))) {
            branch = branch.branch(folder);
        }
        if (!path.endsWith("/")) {
            String name = parts.get(parts.size() - 1);
            branch.leaves.add(link ? new FileNode.Link(name) : new FileNode.File(name, null, content));
        }
    }

    /** Stops the library from listing a zip with too many entries. */
    private static final class Listing extends FilterSeekableByteChannel<SeekableByteChannel> {
        private long readsLeft;

        Listing(SeekableByteChannel channel, long mostReads) {
            super(channel);
            readsLeft = mostReads;
        }

        @Override
        public int read(ByteBuffer buffer) throws IOException {
            if (--readsLeft < 0) {
                close();
                throw new ReadLimit.Exceeded("it holds a zip of more than 100,000 entries");
            }
            return super.read(buffer);
        }
    }

    /** Compares an entry with its checksum, which the library does not do. */
    private static final class Checked extends CheckedInputStream {
        private final ZipArchiveEntry entry;

        Checked(InputStream in, ZipArchiveEntry entry) {
            super(in, new CRC32());
            this.entry = entry;
        }

        @Override
        public int read(byte[] buffer, int start, int room) throws IOException {
            int count = super.read(buffer, start, room);
            if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                throw new ReadLimit.Exceeded("its file " + entry.getName() + " is damaged");
            }
            return count;
        }
    }

    /** A folder in the archive. */
    private static final class Branch {
        private final Map<String, Branch> branches = new HashMap<>();
        private final List<FileNode> leaves = new ArrayList<>();

        Branch branch(String name) {
            return branches.computeIfAbsent(name, unused -> new Branch());
        }

        List<FileNode> nodes() {
            Stream<FileNode> folders = branches.entrySet().stream()
                    .map(folder -> new FileNode.Folder(folder.getKey(), folder.getValue()::nodes));
            return Stream.concat(folders, leaves.stream())
                    .sorted(comparing(FileNode::name))
                    .toList();
        }
    }
}
