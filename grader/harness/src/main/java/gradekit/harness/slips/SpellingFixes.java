package gradekit.harness.slips;

import static gradekit.harness.slips.SourceEdit.compileSlip;
import static java.util.Comparator.comparingInt;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import gradekit.harness.compile.Analysis;
import gradekit.harness.compile.CompileError;
import gradekit.harness.compile.Source;
import gradekit.harness.compile.Token;
import gradekit.harness.compile.TreeNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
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
        List<String> words = Token.allIn(error.source()).stream()
                .filter(Token::isWord)
                .map(Token::text)
                .distinct()
                .toList();
        Set<String> known = knownNames(analysis, error, words);
        List<SourceEdit> edits = new ArrayList<>();
        for (Token word : suspects(analysis, error).filter(Token::isWord).toList()) {
            if (analysis.parsed()) {
                importOf(word.text(), error.source(), analysis)
                        .ifPresent(edit -> edits.add(edit.ranked(SourceEdit.SURE)));
            }
            edits.addAll(splits(word, analysis.parsed() ? known : words));
            edits.addAll(respellings(word, known, analysis));
        }
        return edits;
    }

    /** Whether one name could be a slip for the other. */
    static boolean looksLike(String written, String right) {
        int shorter = Math.min(written.length(), right.length());
        return distance(written, right) <= Math.min(2, Math.max(0, shorter - 1) / 2)
                || (shorter > 2 && isSwapOf(written, right));
    }

    static boolean isSwapOf(String one, String other) {
        return distance(one, other) == 2
                && Arrays.equals(
                        one.chars().sorted().toArray(), other.chars().sorted().toArray());
    }

    private static int distance(String one, String other) {
        return LevenshteinDistance.getDefaultInstance()
                .apply(one.toLowerCase(Locale.ROOT), other.toLowerCase(Locale.ROOT));
    }

    private static Stream<Token> suspects(Analysis analysis, CompileError error) {
        if (!analysis.parsed()) {
            return Token.inLineOf(error).stream()
                    .filter(token -> !SourceVersion.isKeyword(token.text()))
                    .limit(20);
        }
        // For a member, the compiler points at the dot before it; for an unknown package, at the dot after it.
        Token at = Token.at(error);
        Token besideTheDot = error.is("doesnt.exist") ? at.previous() : at.next();
        return Stream.of(at.is(".") ? besideTheDot : at);
    }

    private static Set<String> knownNames(Analysis analysis, CompileError error, List<String> words) {
        Set<String> known = new LinkedHashSet<>();
        if (!analysis.parsed()) {
            TreeNode.allIn(analysis, ClassTree.class).map(TreeNode::name).forEach(known::add);
            known.addAll(List.of(WELL_KNOWN.split(" ")));
            return known;
        }
        TreeNode.at(analysis, error).filter(node -> node.is(MemberSelectTree.class)).stream()
                .flatMap(select -> select.left().membersOfValue().stream())
                .map(member -> member.getSimpleName().toString())
                .sorted()
                .forEach(known::add);
        TreeNode.allIn(analysis)
                .filter(node -> !node.is(ExpressionTree.class))
                .map(TreeNode::name)
                .forEach(known::add);
        known.addAll(List.of(WELL_KNOWN.split(" ")));
        words.stream().filter(word -> Character.isUpperCase(word.charAt(0))).forEach(known::add);
        return known;
    }

    private static List<SourceEdit> respellings(Token word, Set<String> known, Analysis analysis) {
        List<String> nearest = known.stream()
                .filter(name -> !word.is(name) && looksLike(word.text(), name))
                .sorted(comparingInt(name -> distance(word.text(), name)))
                .limit(4)
                .toList();
        List<SourceEdit> edits = new ArrayList<>();
        for (String name : nearest) {
            SourceEdit slip = word.text().equalsIgnoreCase(name)
                    ? compileSlip("A wrong capital or small letter")
                    : compileSlip("A misspelt name").withDetail(word.text());
            SourceEdit respelt = slip.replace(word, name);
            edits.add(respelt);
            importOf(name, word.source(), analysis)
                    .ifPresent(imported -> edits.add(respelt.and(imported.replacements())));
        }
        return edits;
    }

    // Two words run together where the symbol or the blank between them is missing.
    private static List<SourceEdit> splits(Token word, Collection<String> known) {
        return known.stream()
                .filter(start -> !start.isEmpty() && word.text().startsWith(start) && !word.is(start))
                .sorted(comparingInt(start -> -start.length()))
                .limit(2)
                .flatMap(start -> Stream.of(".", " ", "(", ", ", " + ", "; ")
                        .map(symbol ->
                                PunctuationFixes.SYMBOL.insert(word.source(), word.start() + start.length(), symbol)))
                .toList();
    }

    private static Optional<SourceEdit> importOf(String name, Source source, Analysis analysis) {
        List<Token> tokens = Token.allIn(source);
        boolean hasPackage = tokens.get(0).is("package");
        Optional<Token> afterPackage = tokens.stream()
                .filter(token -> !hasPackage || token.previous().is(";"))
                .findFirst();
        Stream<String> inTheCourse = analysis.importable().stream().filter(type -> type.endsWith("." + name));
        Stream<String> inTheJdk = PACKAGES.stream()
                .map(packageName -> packageName + "." + name)
                .filter(type ->
                        ClassLoader.getPlatformClassLoader().getResource(type.replace('.', '/') + ".class") != null);
        return Stream.concat(inTheCourse, inTheJdk)
                .findFirst()
                .flatMap(type -> afterPackage.map(
                        first -> compileSlip("A missing import").before(first, "import " + type + "; ")));
    }
}
