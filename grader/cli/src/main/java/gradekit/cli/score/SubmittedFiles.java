package gradekit.cli.score;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import gradekit.harness.compile.Source;
import gradekit.harness.input.TextFile;
import gradekit.harness.outcome.Failure;
import gradekit.harness.outcome.Outcome;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.outcome.Verdict;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What intake made of one student's files.
 *
 * @param bytes each source as it was handed in, by path
 * @param guessed the sources that are not Unicode, where no setting says what they are
 * @param unread files that might hold an answer, but cannot be graded
 * @param refusal why nothing can be graded; empty if something can
 */
public record SubmittedFiles(
        List<Source> sources,
        Map<String, byte[]> bytes,
        Set<String> guessed,
        List<String> unread,
        List<String> notes,
        String refusal) {

    // Curly quotes and dashes come from a word processor, and are a slip of their own.
    private static final Pattern MISREAD = Pattern.compile(
            "error: (illegal (character|escape|unicode)|unclosed).*\n.*[^\\x00-\\x7f\\u00a0\\u2013\\u2014\\u2018\\u2019\\u201c\\u201d]");

    public static SubmittedFiles of(List<Source> sources) {
        return new SubmittedFiles(sources, Map.of(), Set.of(), List.of(), List.of(), "");
    }

    public static SubmittedFiles of(String path, byte[] bytes) {
        List<Source> sources = List.of(new Source(path, TextFile.decode(bytes)));
        return new SubmittedFiles(sources, Map.of(path, bytes), Set.of(), List.of(), List.of(), "");
    }

    public static SubmittedFiles refused(String why) {
        return new SubmittedFiles(List.of(), Map.of(), Set.of(), List.of(), List.of(), why);
    }

    /** Returns the file that staff mean by a name: the shortest path that ends in it, in any letter case. */
    public static <T> Optional<T> named(String name, List<T> files, Function<T, String> path) {
        UnaryOperator<String> plain =
                text -> Normalizer.normalize("/" + text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        return files.stream()
                .filter(file -> plain.apply(path.apply(file)).endsWith(plain.apply(name)))
                .min(comparingInt(file -> path.apply(file).length()));
    }

    /** Adds those of some other files that pass a test. */
    public SubmittedFiles and(SubmittedFiles other, Predicate<Source> wanted) {
        List<Source> more = other.sources.stream()
                .filter(wanted)
                .filter(source -> !bytes.containsKey(source.path()))
                .toList();
        Map<String, byte[]> all = new HashMap<>(bytes);
        more.forEach(source -> all.put(source.path(), requireNonNull(other.bytes.get(source.path()))));
        return new SubmittedFiles(
                Stream.concat(sources.stream(), more.stream()).toList(), all, guessed, unread, notes, refusal);
    }

    /** Returns the sources whose names end as Java files do. The others count only through a slip. */
    public List<Source> withEnding() {
        return sources.stream().filter(Source::hasEnding).toList();
    }

    public boolean isEmpty() {
        return sources.isEmpty() && unread.isEmpty() && refusal.isEmpty();
    }

    /**
     * Returns a text that changes when a source with an ending does. Other files must stay out of it, or stored
     * decisions would no longer match. It starts with a letter, so that a spreadsheet leaves it alone.
     */
    public String fingerprint() {
        return fingerprintOf(
                withEnding().isEmpty()
                        ? Stream.concat(unread.stream(), Stream.of(refusal))
                        : withEnding().stream().map(Source::text));
    }

    /** Returns the same for all sources, with or without an ending. */
    public String fingerprintOfAll() {
        return withEnding().size() == sources.size()
                ? fingerprint()
                : fingerprintOf(
                        Stream.concat(Stream.of(fingerprint()), sources.stream().map(Source::text)));
    }

    private static String fingerprintOf(Stream<String> parts) {
        return "x" + Fingerprint.of(parts.sorted().collect(joining("\0")));
    }

    /** A compile error at a character that is no Java may only mean that the file was read in the wrong encoding. */
    public Outcome doubtingTheEncoding(Outcome outcome) {
        Failure failure = outcome.failure();
        SourceLine line = failure == null ? null : failure.line();
        if (failure == null
                || line == null
                || outcome.verdict() != Verdict.DOES_NOT_COMPILE
                || !guessed.contains(line.file())
                || !MISREAD.matcher(failure.evidence().toString()).find()) {
            return outcome;
        }
        return Outcome.failed(
                Verdict.CANNOT_JUDGE,
                new Failure(
                        line.file(),
                        "does not compile, most likely because its encoding is not UTF-8 or Western European",
                        "",
                        line,
                        failure.evidence(),
                        "Save it as UTF-8. Or staff can name its encoding in the settings, as in encoding = \"GBK\"."));
    }

    String fingerprintOf(String path) {
        return bytes.containsKey(path) ? Fingerprint.of(bytes.get(path)) : "";
    }
}
