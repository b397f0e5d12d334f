package gradekit.harness.slips;

import gradekit.harness.compile.Builder;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.Failure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds an exercise's class where it has another name, stands beside the untouched starter, or has no file ending. */
final class ClassNames {
    private static final int MOST_CLASSES = 4;
    private static final Pattern NO_WORK = Pattern.compile("\\b(package|import|throw new)\\b[^;]*;");

    private ClassNames() {}

    /** Returns the readings of a submission that has no such class, or only a stub of it. */
    static List<Draft> readings(String className, Draft handedIn, Builder builder) throws IOException {
        List<Source> written = handedIn.sources().stream()
                .filter(it -> !isStubOf(className, it))
                .toList();
        Draft draft = handedIn.withSources(written);
        List<Draft> readings = new ArrayList<>();
        for (Source file :
                written.stream().filter(it -> declares(className, it)).toList()) {
            String title = file.hasEnding()
                    ? "The answer is in another file than the starter's"
                    : "A file whose name does not end in .java";
            readings.add(draft.with(Slip.at(file.lineAt(0), Slip.Kind.NAME, title, "", null)));
        }
        if (readings.isEmpty()) {
            for (String other : builder.unclaimedClasses(written).stream()
                    .limit(MOST_CLASSES)
                    .toList()) {
                Failure why = Failure.of("The class", "is called " + other, "the handout calls it " + className);
                readings.add(draft.with(Edit.name("A class with another name").rename(written, other, className), why));
            }
        }
        return readings;
    }

    /** Whether a file declares the class, and has no statement but the starter's throws. */
    static boolean isStubOf(String className, Source file) {
        return declares(className, file)
                && !NO_WORK.matcher(Token.withoutComments(file.text()))
                        .replaceAll("")
                        .contains(";");
    }

    static boolean declares(String className, Source file) {
        return Pattern.compile("(?i)\\b(class|interface|enum|record)\\s+" + Pattern.quote(className) + "\\b")
                .matcher(Token.withoutComments(file.text()))
                .find();
    }
}
