package gradekit.harness.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A part of Java that beginners meet in a new JDK, with the version that brought it. */
public record NewerJava(String feature, int version, Pattern use) {
    private static final List<NewerJava> KNOWN = List.of(
            of("The class IO", 25, "\\bIO\\s*\\.\\s*(print|println|readln)\\b"),
            of("import module", 25, "\\bimport\\s+module\\s+\\w"),
            of("The unnamed variable _", 22, "(?<![\\w\"'])_(?=\\s*(->|[,):=]))"),
            of("A pattern in a switch", 21, "\\bcase\\s+(null\\b|[A-Z][\\w.<>]*(\\s+\\w+|\\s*\\())"),
            of("A record pattern", 21, "\\binstanceof\\s+[A-Z][\\w.]*\\s*\\("),
            of("Math.clamp", 21, "\\bMath\\s*\\.\\s*clamp\\b"),
            of("A sequenced collection", 21, "\\bSequenced(Collection|Set|Map)\\b"));
    private static final Pattern METHOD =
            Pattern.compile("\\.\\s*((get|add|remove|put)(First|Last)|reversed|repeat|(first|last)Entry)\\s*\\(");
    private static final NewerJava NO_CLASS = of("A file without a class", 25, "\\bvoid\\s+main\\s*\\(");

    /** Finds a feature that is newer than this level, and that the error is about. */
    public static Optional<NewerJava> behind(CompileError error, int level) {
        String text = error.source().text();
        Matcher method = METHOD.matcher(text).region(error.position(), text.length());
        // An array has no such methods in any version.
        boolean newMethod = error.is("cant.resolve")
                && method.lookingAt()
                && !error.message().contains("[]");
        boolean noClass = NO_CLASS.use.matcher(text).find()
                && !Pattern.compile("(?i)\\b(class|interface|enum|record)\\s+\\w")
                        .matcher(text)
                        .find();
        List<NewerJava> candidates = new ArrayList<>();
        if (newMethod) {
            candidates.add(new NewerJava("The method " + method.group(1), 21, METHOD));
        } else if (noClass) {
            candidates.add(NO_CLASS);
        } else {
            candidates.addAll(KNOWN);
            candidates.removeIf(newer -> !newer.use.matcher(error.lineText()).find());
        }
        return candidates.stream().filter(newer -> newer.version > level).findFirst();
    }

    public String sentence(int level) {
        return feature + " needs Java " + version + ", and this assignment uses Java " + level + ".";
    }

    private static NewerJava of(String feature, int version, String use) {
        return new NewerJava(feature, version, Pattern.compile(use));
    }
}
