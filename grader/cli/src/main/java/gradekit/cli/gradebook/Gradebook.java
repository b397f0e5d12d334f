package gradekit.cli.gradebook;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import gradekit.cli.input.BadInput;
import gradekit.cli.input.Table;
import gradekit.cli.input.Text;
import gradekit.cli.intake.Submission;
import gradekit.cli.report.Sheets;
import gradekit.cli.result.Handin;
import gradekit.cli.result.Status;
import gradekit.cli.result.Student;
import gradekit.cli.result.Summary;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An instructor's export, with the column to fill. */
public final class Gradebook {

    private final Book book;
    private final Options options;
    private final List<Table.Row> rows;
    private final int column;
    private final Map<Table.Row, String> owners = new HashMap<>();
    private final Map<String, String> unmatched = new LinkedHashMap<>();

    /**
     * What the instructor may have to add to an export.
     *
     * @param column part of the header to fill; may be empty if there is only one
     * @param outOf the column's maximum, where the export does not give it
     * @param matches the export's id for a submission's id, where names cannot tell
     */
    public record Options(
            String column, @Nullable BigDecimal outOf, boolean zeroForMissing, Map<String, String> matches) {}

    /** The file to upload, and a line for each student who is not in it. */
    public record Upload(String fileName, String text, Charset charset, int rows, List<String> leftOut) {}

    private Gradebook(Book book, Options options) {
        this.book = book;
        this.options = options;
        this.rows = book.table().rows().stream()
                .filter(row -> book.ids(row).stream()
                        .findFirst()
                        .filter(id -> !id.isEmpty())
                        .isPresent())
                .toList();
        this.column = chooseColumn();
        maximum(BigDecimal.ONE);
    }

    public static Gradebook read(Path file, Options options) {
        Table table = Table.read(file, "gradebook", it -> Book.of(it).isPresent())
                .orElseThrow(() -> new BadInput(
                        file + " is not an export from Canvas, Moodle, Blackboard or Brightspace, nor a roster."
                                + " A roster needs a column called id, username or email."));
        return new Gradebook(Book.of(table).orElseThrow(), options);
    }

    public Set<String> ids() {
        return rows.stream().map(row -> book.ids(row).get(0)).collect(toSet());
    }

    /** Matches the class with the export. Returns it with the export's names, and with everyone who sent nothing. */
    public List<Submission> enrol(List<Submission> submissions) {
        Matching matching = new Matching(book, rows);
        Map<Table.Row, Long> claims = submissions.stream()
                .flatMap(it -> rowsOf(it, matching).stream())
                .collect(groupingBy(row -> row, Collectors.counting()));
        List<Submission> enrolled = new ArrayList<>();
        for (Submission submission : submissions) {
            List<Table.Row> own = rowsOf(submission, matching);
            boolean group = !matching.group(submission.student()).isEmpty();
            String id = submission.student().id();
            if (own.isEmpty()
                    || (own.size() > 1 && !group)
                    || own.stream().anyMatch(row -> claims.getOrDefault(row, 0L) > 1)) {
                unmatched.put(
                        id,
                        own.isEmpty()
                                ? "not in the export"
                                : own.size() > 1 && !group
                                        ? "fits several rows"
                                        : "another submission fits the same row");
                enrolled.add(submission);
            } else {
                own.forEach(row -> owners.put(row, id));
                enrolled.add(described(submission, own.get(0), group));
            }
        }
        Set<String> taken = submissions.stream()
                .map(it -> Text.caseless(it.student().id()))
                .collect(Collectors.toCollection(HashSet::new));
        for (Table.Row row : rows.stream().filter(it -> !claims.containsKey(it)).toList()) {
            String id = book.ids(row).get(0);
            Submission missing = Submission.missing(id, book.name(row).isEmpty() ? id : book.name(row));
            while (!taken.add(Text.caseless(missing.student().id()))) {
                missing = missing.with(
                        new Student(
                                missing.student().id() + "+", missing.student().name()),
                        missing.handin());
            }
            owners.put(row, missing.student().id());
            enrolled.add(missing);
        }
        return enrolled;
    }

    /** Whether none of this many submissions was found in the export. */
    public boolean fitsNoneOf(long submissions) {
        return submissions > 1 && unmatched.size() >= submissions;
    }

    /** Fills in the settled scores. Every other row is left out, since a blank cell can erase a grade. */
    public Upload fill(List<Summary> students) throws IOException {
        Map<String, Summary> byId =
                students.stream().collect(toMap(it -> it.student().id(), it -> it));
        List<Integer> columns = Stream.concat(book.keptColumns().stream(), Stream.of(column))
                .distinct()
                .sorted()
                .toList();
        List<List<String>> lines =
                new ArrayList<>(List.of(columns.stream().map(this::header).toList()));
        List<String> leftOut = new ArrayList<>();
        unmatched.forEach((id, why) -> leftOut.add(label(id, byId) + ": " + why));
        for (Table.Row row : rows) {
            Summary student = byId.get(owners.get(row));
            String why = student == null ? "no single submission fits" : whyNot(student, row);
            if (student == null || !why.isEmpty()) {
                leftOut.add(book.name(row) + " (" + book.ids(row).get(0) + "): " + why);
            } else {
                lines.add(columns.stream()
                        .map(it -> it == column
                                ? scaled(student)
                                : it < row.cells().size() ? row.cells().get(it) : "")
                        .toList());
            }
        }
        Table table = book.table();
        String mark = table.charset().name().startsWith("UTF-16") ? "\uFEFF" : "";
        String name = String.valueOf(table.file().getFileName())
                        .toLowerCase(Locale.ROOT)
                        .endsWith(".xls")
                ? "upload.xls"
                : "upload.csv";
        return new Upload(
                name, mark + Sheets.csv(lines, table.separator()), table.charset(), lines.size() - 1, leftOut);
    }

    private String whyNot(Summary student, Table.Row row) {
        if (row.at(column).equalsIgnoreCase("EX")) {
            return "excused";
        }
        if (student.status() == Status.MISSING && options.zeroForMissing()) {
            if (!student.decisions().isEmpty()) {
                return "missing, but has an extension or adjustment; to upload a zero, set their total to 0";
            }
            return unmatched.isEmpty() ? "" : "missing, but an unmatched submission may be theirs";
        }
        return student.status() == Status.GRADED ? "" : student.status().toString();
    }

    private List<Table.Row> rowsOf(Submission submission, Matching matching) {
        String manual = options.matches().get(submission.student().id());
        if (manual != null) {
            if (matching.withId(manual).isEmpty()) {
                throw new BadInput("[match] names \"" + manual + "\", but "
                        + book.table().file() + " has no such id. Correct that line, or remove it.");
            }
            return matching.withId(manual);
        }
        List<Table.Row> group = matching.group(submission.student());
        return group.isEmpty()
                ? matching.candidates(submission.student(), submission.handin().origin())
                : group;
    }

    private Submission described(Submission submission, Table.Row row, boolean group) {
        Handin it = submission.handin();
        Student student = group || book.name(row).isEmpty()
                ? submission.student()
                : new Student(submission.student().id(), book.name(row));
        return submission.with(
                student,
                it.time() != null
                        ? it
                        : new Handin(it.origin(), book.handedIn(row), it.flaggedLate(), it.feedbackPath()));
    }

    private int chooseColumn() {
        List<Integer> all = book.gradeColumns();
        String wanted = Table.fold(options.column());
        List<Integer> exact = all.stream()
                .filter(it -> Table.fold(
                                header(it).replaceFirst("(?i)\\s*(\\(\\d+\\)|\\[Total.*|Points Grade.*)\\s*$", ""))
                        .equals(wanted))
                .toList();
        List<Integer> fitting = exact.isEmpty()
                ? all.stream()
                        .filter(it -> Table.fold(header(it)).contains(wanted))
                        .toList()
                : exact;
        if (fitting.size() != 1) {
            String candidates = all.stream()
                    .map(it -> "\n  --column \"" + header(it) + "\"")
                    .collect(joining());
            throw new BadInput(
                    all.isEmpty()
                            ? book.table().file() + " has no grade column. Create the assignment, and export again."
                            : "Which column of " + book.table().file() + " is this assignment? Add one of these:"
                                    + candidates);
        }
        return fitting.get(0);
    }

    // A plain roster has no maximum, and needs none: it gets the rubric's.
    private BigDecimal maximum(BigDecimal rubrics) {
        Optional<BigDecimal> stated = Table.number(book.maximum(column)).filter(it -> it.signum() > 0);
        BigDecimal given = options.outOf();
        if (given != null && stated.filter(it -> it.compareTo(given) != 0).isPresent()) {
            throw new BadInput("out-of is " + given + ", but " + book.table().file() + " says that \"" + header(column)
                    + "\" is out of " + book.maximum(column) + ". Leave out-of out, or correct it.");
        }
        return stated.or(() -> Optional.ofNullable(given))
                .or(() -> Optional.of(rubrics)
                        .filter(it -> column == book.table().header().size()))
                .filter(it -> it.signum() > 0)
                .orElseThrow(() -> new BadInput(book.table().file() + " gives no clear maximum for \"" + header(column)
                        + "\". Add --out-of with that maximum."));
    }

    private String scaled(Summary student) {
        BigDecimal score = requireNonNullElse(student.score(), BigDecimal.ZERO);
        String text = score.multiply(maximum(student.max()))
                .divide(student.max(), 2, RoundingMode.HALF_UP)
                .toPlainString();
        return decimalComma() ? text.replace('.', ',') : text;
    }

    // The export's own numbers show its form. Without any, semicolons suggest a decimal comma.
    private boolean decimalComma() {
        return Stream.concat(
                        Stream.of(book.maximum(column)),
                        book.table().rows().stream()
                                .flatMap(row -> book.gradeColumns().stream().map(row::at)))
                .filter(cell -> cell.matches("\\d[\\d.,]*[.,]\\d{1,2}"))
                .findFirst()
                .map(cell -> cell.matches(".*,\\d{1,2}"))
                .orElse(book.table().separator() == ';');
    }

    private String header(int index) {
        return index < book.table().header().size() ? book.table().header().get(index) : "score";
    }

    private static String label(String id, Map<String, Summary> byId) {
        Summary student = byId.get(id);
        return student == null || student.student().name().equals(id)
                ? id
                : student.student().name() + " (" + id + ")";
    }
}
