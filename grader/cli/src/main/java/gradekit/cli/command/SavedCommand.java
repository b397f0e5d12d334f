package gradekit.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine;

/** The arguments of a run, kept so that the review page can repeat it from any folder, and after the course has moved. */
final class SavedCommand {
    private static final Set<String> ONLY_FOR_THIS_RUN =
            Set.of("--out", "--student", "--fresh", "--jobs", "--fail-under");
    private static final String RELATIVE = "{out}/";

    private SavedCommand() {}

    static List<String> save(CommandLine.ParseResult parsed, Path out) throws IOException {
        List<String> words = new ArrayList<>();
        for (CommandLine.Model.ArgSpec argument : new LinkedHashSet<>(parsed.matchedArgs())) {
            String name = argument instanceof CommandLine.Model.OptionSpec option ? option.longestName() : "";
            Object value = argument.getValue();
            if (name.isEmpty()) {
                words.add(text(value, out));
            } else if (!ONLY_FOR_THIS_RUN.contains(name)) {
                words.addAll(value instanceof Boolean ? List.of(name + "=" + value) : List.of(name, text(value, out)));
            }
        }
        return words;
    }

    private static String text(Object value, Path out) throws IOException {
        if (value instanceof Path path) {
            return RELATIVE + real(out).relativize(real(path));
        }
        return value instanceof List<?> list ? StringUtils.join(list, ',') : String.valueOf(value);
    }

    static String[] restore(List<String> saved, Path out) throws IOException {
        String[] words = saved.toArray(String[]::new);
        for (int i = 0; i < words.length; i++) {
            if (words[i].startsWith(RELATIVE)) {
                Path path = real(out).resolve(words[i].substring(RELATIVE.length()));
                words[i] = path.normalize().toString();
            }
        }
        return words;
    }

    private static Path real(Path path) throws IOException {
        return path.toFile().getCanonicalFile().toPath();
    }
}
