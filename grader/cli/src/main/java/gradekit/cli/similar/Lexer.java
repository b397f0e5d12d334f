package gradekit.cli.similar;

import gradekit.harness.compile.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Set;
import net.sourceforge.pmd.cpd.CpdLanguageProperties;
import net.sourceforge.pmd.cpd.CpdLexer;
import net.sourceforge.pmd.cpd.Tokens;
import net.sourceforge.pmd.lang.LanguagePropertyBundle;
import net.sourceforge.pmd.lang.ast.LexException;
import net.sourceforge.pmd.lang.document.TextDocument;
import net.sourceforge.pmd.lang.java.JavaLanguageModule;

/** CPD's lexer for Java. It drops comments and layout, and makes all names alike, and all literals. */
final class Lexer {
    private static final int MOST_BAD_LINES = 20;
    // These come and go with the style.
    private static final Set<String> IGNORED =
            Set.of("{", "}", "final", "public", "private", "protected", "static", "EOF");

    /** A token's kind, and its line. */
    interface Sink {
        void accept(int kind, int line);
    }

    private Lexer() {}

    static void read(Source file, Sink sink) {
        JavaLanguageModule java = JavaLanguageModule.getInstance();
        LanguagePropertyBundle options = java.newPropertyBundle();
        options.setProperty(CpdLanguageProperties.CPD_ANONYMIZE_IDENTIFIERS, true);
        options.setProperty(CpdLanguageProperties.CPD_ANONYMIZE_LITERALS, true);
        // A comment with these words would hide the code below it.
        String[] lines = file.text().replace("CPD-", "CPD ").split("\n", -1);
        for (int bad = 0; bad < MOST_BAD_LINES; bad++) {
            try (TextDocument text = TextDocument.readOnlyString(String.join("\n", lines), java.getDefaultVersion())) {
                Tokens tokens = CpdLexer.tokenize(java.createCpdLexer(options), text);
                tokens.getTokens().stream()
                        .filter(it -> !IGNORED.contains(it.getImage(tokens)))
                        .forEach(it -> sink.accept(it.getImage(tokens).hashCode(), it.getBeginLine()));
                return;
            } catch (LexException e) {
                // Code that does not compile may be a copy too, so only the line that is no Java is left out.
                lines[Math.min(lines.length, Math.max(1, e.getLine())) - 1] = "";
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
