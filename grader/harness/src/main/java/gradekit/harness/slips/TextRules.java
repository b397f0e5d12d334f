package gradekit.harness.slips;

import gradekit.harness.compile.Source;
import gradekit.harness.input.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Edits that need no syntax tree. They are listed as regular expressions in a file beside this class. */
final class TextRules {
    static final TextRules COMPILE = new TextRules("compile-rules.txt", Slip.Kind.COMPILE);
    static final TextRules LOGIC = new TextRules("logic-rules.txt", Slip.Kind.LOGIC);
    private static final int LONGEST_LINE = 300;

    private final List<Rule> rules = new ArrayList<>();

    private record Rule(SourceEdit blank, Pattern pattern, String replacement) {}

    private TextRules(String file, Slip.Kind kind) {
        SourceEdit heading = SourceEdit.compile("");
        for (String line : TextFile.resourceLines(TextRules.class, file)) {
            String[] parts = line.split("  ->  ", 2);
            if (parts.length == 1) {
                int rank = NumberUtils.toInt(StringUtils.substringAfterLast(line, "] "));
                heading = SourceEdit.of(kind, rank > 0, StringUtils.substringBetween(line, "[", "]"), rank);
            } else {
                rules.add(new Rule(
                        heading,
                        Pattern.compile(parts[0]),
                        parts[1].replace("\\u0020", " ").replaceFirst("^nothing$", "")));
            }
        }
    }

    /** Returns the edits for the line that holds a position. */
    List<SourceEdit> forLineAt(Source source, int position) {
        int offset = source.lineStart(position);
        Source line = new Source("", source.text().substring(offset, source.lineEnd(position)));
        if (line.text().length() > LONGEST_LINE) {
            return List.of();
        }
        String code = Token.withoutComments(line.text());
        List<Token> texts = Token.allIn(line).stream()
                .filter(it -> it.text().startsWith("\""))
                .toList();
        List<SourceEdit> edits = new ArrayList<>();
        for (Rule rule : rules) {
            List<SourceEdit.Replacement> all = new ArrayList<>();
            Matcher match = rule.pattern.matcher(code);
            for (int done = 0; match.find(); done = match.end()) {
                StringBuilder replaced = new StringBuilder();
                match.appendReplacement(replaced, rule.replacement);
                if (texts.stream().noneMatch(it -> it.start() < match.start() && match.end() < it.end())) {
                    all.add(new SourceEdit.Replacement(
                            source,
                            offset + match.start(),
                            offset + match.end(),
                            replaced.substring(match.start() - done)));
                }
            }
            all.forEach(one -> edits.add(rule.blank.and(List.of(one))));
            if (all.size() > 1) {
                edits.add(rule.blank.and(all));
            }
        }
        return edits;
    }
}
