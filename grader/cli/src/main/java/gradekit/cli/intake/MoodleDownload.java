package gradekit.cli.intake;

import static java.util.Objects.requireNonNullElse;

import gradekit.cli.result.Handin;
import gradekit.cli.result.Origin;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code Name_participantId_assignsubmission_plugin}, as a folder or as the start of a file's name. */
final class MoodleDownload implements Lms {

    private static final Pattern ENTRY = Pattern.compile("(?s)(.+?)(?:_(\\d+))?_assignsubmission_[a-z]+(?:_(.*))?");

    @Override
    public Origin origin() {
        return Origin.MOODLE;
    }

    @Override
    public List<Piece> read(String entry) {
        Matcher it = ENTRY.matcher(entry);
        if (!it.matches()) {
            return List.of();
        }
        String name = it.group(1).replace('_', ' ');
        // The default group has no id, and so cannot get feedback.
        String feedback = it.group(2) == null ? "" : name + "_" + it.group(2) + "_assignsubmission_file/report.html";
        return List.of(new Piece(
                requireNonNullElse(it.group(2), name),
                name,
                "",
                requireNonNullElse(it.group(3), ""),
                new Handin(Origin.MOODLE, null, false, feedback),
                0));
    }
}
