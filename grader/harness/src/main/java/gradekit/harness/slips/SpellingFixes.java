package gradekit.harness.slips;

import static java.util.Comparator.comparingInt;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.type.DeclaredType;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Replaces an unknown word by a known one that looks like it, or imports the class that it names. */
final class SpellingFixes {
    private static final List<String> PACKAGES = List.of(
            "java.util",
            "java.io",
            "javax.swing",
            "java.util.stream",
            "java.util.function",
            "java.math",
            "java.text",
            "java.awt");
    private static final String WELL_KNOWN =
            "public private static final void class import return while for if else do break continue switch case"
                    + " new this throws int boolean char double long true false null length String System Math Integer Boolean Scanner ArrayList Arrays"
                    + " List HashSet HashMap StringBuilder JOptionPane java util out in";

    private SpellingFixes() {}

    static List<SourceEdit> edits(Analysis analysis, CompileError error) {
        Source source = error.source();
        List<Token> tokens = Token.allIn(source);
        int at = Token.indexAt(tokens, error.position());
        Set<String> known = new LinkedHashSet<>();
        List<Token> suspects;
        if (analysis.parsed()) {
            // For a member, the compiler points at the dot; for an unknown package, at the dot after it.
            int step = error.is("doesnt.exist") ? -1 : 1;
            suspects = List.of(tokens.get(tokens.get(at).is(".") ? at + step : at));
            TreeNode.at(analysis, error).ifPresent(node -> known.addAll(membersOfReceiver(node)));
            TreeNode.allIn(analysis).filter(it -> !it.is(ExpressionTree.class)).forEach(it -> known.add(it.name()));
        } else {
            suspects = tokens.stream()
                    .filter(it -> source.lineStart(it.start()) == source.lineStart(error.position())
                            && !SourceVersion.isKeyword(it.text()))
                    .limit(20)
                    .toList();
            TreeNode.allIn(analysis).filter(it -> it.is(ClassTree.class)).forEach(it -> known.add(it.name()));
        }
        known.addAll(List.of(WELL_KNOWN.split(" ")));
        tokens.stream()
                .map(Token::text)
                .filter(it -> analysis.parsed() && Character.isUpperCase(it.charAt(0)))
                .forEach(known::add);
        List<SourceEdit> edits = new ArrayList<>();
        for (Token word : suspects.stream().filter(Token::isWord).toList()) {
            imported(source, tokens, word.text())
                    .filter(it -> analysis.parsed())
                    .ifPresent(it -> edits.add(it.ranked(-1)));
            edits.addAll(splits(source, word, known, analysis.parsed()));
            known.stream()
                    .filter(it -> !it.equals(word.text()) && looksLike(word.text(), it))
                    .sorted(comparingInt(it -> distance(word.text(), it)))
                    .limit(4)
                    .forEach(right -> {
                        SourceEdit edit = word.text().equalsIgnoreCase(right)
                                ? SourceEdit.compile("A wrong capital or small letter")
                                : SourceEdit.compile("A misspelt name").about(word.text());
                        edits.add(edit.replace(source, word.start(), word.end(), right));
                        imported(source, tokens, right)
                                .ifPresent(it -> edits.add(edit.replace(source, word.start(), word.end(), right)
                                        .and(it.replacements())));
                    });
        }
        return edits;
    }

    // Two words run together where the symbol or the blank between them is missing.
    private static List<SourceEdit> splits(Source source, Token word, Set<String> known, boolean parsed) {
        Stream<String> starts = parsed
                ? known.stream()
                : Token.allIn(source).stream()
                        .filter(Token::isWord)
                        .map(Token::text)
                        .distinct();
        return starts.filter(it -> !it.isEmpty() && word.text().startsWith(it) && !word.is(it))
                .sorted(comparingInt(it -> -it.length()))
                .limit(2)
                .flatMap(it -> Stream.of(".", " ", "(", ", ", " + ", "; ")
                        .map(symbol -> SourceEdit.compile("A missing or stray symbol")
                                .insert(source, word.start() + it.length(), symbol)))
                .toList();
    }

    /** Whether one name could be a slip for the other. */
    static boolean looksLike(String written, String right) {
        int shorter = Math.min(written.length(), right.length());
        return distance(written, right) <= Math.min(2, Math.max(0, shorter - 1) / 2)
                || (shorter > 2 && isSwapOf(written, right));
    }

    static boolean isSwapOf(String a, String b) {
        return distance(a, b) == 2
                && Arrays.equals(
                        a.chars().sorted().toArray(), b.chars().sorted().toArray());
    }

    private static int distance(String a, String b) {
        return LevenshteinDistance.getDefaultInstance().apply(a.toLowerCase(Locale.ROOT), b.toLowerCase(Locale.ROOT));
    }

    private static List<String> membersOfReceiver(TreeNode node) {
        if (node.tree() instanceof MemberSelectTree member
                && node.analysis()
                                .trees()
                                .getTypeMirror(
                                        node.child(member.getExpression()).path())
                        instanceof DeclaredType type) {
            return type.asElement().getEnclosedElements().stream()
                    .map(it -> it.getSimpleName().toString())
                    .sorted()
                    .toList();
        }
        return List.of();
    }

    private static Optional<SourceEdit> imported(Source source, List<Token> tokens, String name) {
        int first = tokens.get(0).is("package")
                ? tokens.stream().map(Token::text).toList().indexOf(";") + 1
                : 0;
        return PACKAGES.stream()
                .map(it -> it + "." + name)
                .filter(it -> first < tokens.size()
                        && ClassLoader.getPlatformClassLoader().getResource(it.replace('.', '/') + ".class") != null)
                .findFirst()
                .map(it -> SourceEdit.compile("A missing import")
                        .insert(source, tokens.get(first).start(), "import " + it + "; "));
    }
}
