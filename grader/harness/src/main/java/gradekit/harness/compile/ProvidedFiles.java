package gradekit.harness.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.Range;
import org.apache.commons.lang3.StringUtils;

/** Puts the instructor's classes in place of a student's copies. */
record ProvidedFiles(List<ParsedFile> provided, List<ParsedFile> handedIn) {
    /** Returns the student's sources with their copies blanked out. The rest of each file keeps its lines. */
    List<Source> withoutCopies(Consumer<String> notes) {
        List<Source> sources = new ArrayList<>();
        for (ParsedFile file : handedIn) {
            List<Range<Integer>> copies = new ArrayList<>();
            for (int i = 0; i < file.types().size(); i++) {
                Optional<String> original = original(file.types().get(i));
                if (original.isPresent()) {
                    copies.add(file.ranges().get(i));
                    if (!StringUtils.deleteWhitespace(file.declarationOf(i))
                            .equals(StringUtils.deleteWhitespace(original.get()))) {
                        notes.accept("You changed " + file.types().get(i)
                                + ", which was provided. It was graded as your instructor wrote it.");
                    }
                }
            }
            if (copies.isEmpty() || copies.size() < file.types().size()) {
                sources.add(file.without(copies));
            }
        }
        return sources;
    }

    /** Returns the instructor's sources. One that the student's classes could not name moves into their package. */
    List<Source> placed(List<String> classNames) {
        List<ParsedFile> users = handedIn.stream()
                .filter(file -> classNames.stream()
                        .anyMatch(name -> FileSelection.declaresInAnyCase(file, name)
                                && original(name).isEmpty()))
                .toList();
        return provided.stream()
                .map(file -> users.isEmpty() || users.stream().anyMatch(user -> user.sees(file))
                        ? file.source()
                        : moved(file, users.get(0).packageName()))
                .toList();
    }

    private static Source moved(ParsedFile file, String packageName) {
        String packageLine = packageName.isEmpty() ? "" : "package " + packageName + "; ";
        return new Source(
                file.source().path(),
                packageLine + file.without(List.of(file.packageLine())).text());
    }

    private Optional<String> original(String type) {
        return provided.stream()
                .filter(file -> file.types().contains(type))
                .findFirst()
                .map(file -> file.declarationOf(file.types().indexOf(type)));
    }
}
