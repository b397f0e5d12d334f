package gradekit.harness.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** Puts the instructor's classes in place of a student's copies. */
record ProvidedFiles(List<ParsedFile> provided, List<ParsedFile> handedIn) {
    /** Returns the student's sources with their copies blanked out. The rest of each file keeps its lines. */
    List<Source> withoutCopies(Consumer<String> notes) {
        List<Source> sources = new ArrayList<>();
        for (ParsedFile file : handedIn) {
            String text = file.source().text();
            for (int i = 0; i < file.types().size(); i++) {
                String copy = file.declarationOf(i);
                Optional<String> original = original(file.types().get(i));
                if (original.isPresent()) {
                    text = text.replace(copy, copy.replaceAll("[^\n]", " "));
                    if (!StringUtils.deleteWhitespace(copy).equals(StringUtils.deleteWhitespace(original.get()))) {
                        notes.accept("You changed " + file.types().get(i)
                                + ", which was provided. It was graded as your instructor wrote it.");
                    }
                }
            }
            if (file.types().isEmpty()
                    || !file.types().stream().allMatch(it -> original(it).isPresent())) {
                sources.add(new Source(file.source().path(), text));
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
                        : moved(file.source(), users.get(0).packageName()))
                .toList();
    }

    private static Source moved(Source file, String packageName) {
        return new Source(
                file.path(),
                (packageName.isEmpty() ? "" : "package " + packageName + "; ")
                        + file.text().replaceFirst("(?m)^package\\s[\\w.\\s]+;", ""));
    }

    private Optional<String> original(String type) {
        return provided.stream()
                .filter(it -> it.types().contains(type))
                .findFirst()
                .map(it -> it.declarationOf(it.types().indexOf(type)));
    }
}
