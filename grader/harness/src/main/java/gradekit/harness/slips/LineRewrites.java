package gradekit.harness.slips;

import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.Token;
import gradekit.harness.input.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Rewrites a line that does not compile. Such a line has no syntax tree to rely on, so the rules are regular
 * expressions, in {@code line-rewrites.txt}. They only propose, and the compiler decides.
 */
final class LineRewrites {
    private static final int LONGEST_LINE = 300;
    private static final List<Rule> RULES = readRules();

    private record Rule(String title, Pattern pattern, String replacement) {}

    private LineRewrites() {}

    private static List<Rule> readRules() {
        List<Rule> rules = new ArrayList<>();
        String title = "";
        for (String line : TextFile.resourceLines(LineRewrites.class, "line-rewrites.txt")) {
            String[] parts = line.split("  ->  ", 2);
            if (parts.length == 1) {
                title = StringUtils.substringBetween(line, "[", "]");
            } else {
                String replacement = parts[1].equals("nothing") ? "" : parts[1].replace("\\u0020", " ");
                rules.add(new Rule(title, Pattern.compile(parts[0]), replacement));
            }
        }
        return rules;
    }

    static List<SourceEdit> edits(CompileError error) {
        if (error.lineText().length() > LONGEST_LINE) {
            return List.of();
        }
        int offset = error.source().lineStart(error.position());
        String code = Token.withoutComments(error.lineText());
        List<Token> strings = Token.allIn(new Source("", code)).stream()
                .filter(token -> token.text().startsWith("\""))
                .toList();
        List<SourceEdit> edits = new ArrayList<>();
        for (Rule rule : RULES) {
            SourceEdit edit = SourceEdit.compileSlip(rule.title);
            List<SourceEdit> own = new ArrayList<>();
            Matcher match = rule.pattern.matcher(code);
            for (int done = 0; match.find(); done = match.end()) {
                StringBuilder sinceLastMatch = new StringBuilder();
                match.appendReplacement(sinceLastMatch, rule.replacement);
                if (strings.stream()
                        .noneMatch(string -> string.start() < match.start() && match.end() < string.end())) {
                    String text = sinceLastMatch.substring(match.start() - done);
                    own.add(edit.replace(error.source(), offset + match.start(), offset + match.end(), text));
                }
            }
            edits.addAll(own);
            // For a rule with one match or none this is nothing new, and the repair tries no text twice.
            edits.add(edit.withAll(own));
        }
        return edits;
    }
}
