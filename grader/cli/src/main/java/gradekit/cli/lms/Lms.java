package gradekit.cli.lms;

import gradekit.cli.course.CsvTable;
import gradekit.cli.intake.FileNode;
import gradekit.cli.intake.Origin;
import gradekit.cli.score.Student;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** All that is known of one LMS. To add another, implement this in a record of its name, and put it in {@link #all}. */
interface Lms extends Origin {
    /** If a download fits several equally well, the first wins. So an LMS whose names say little comes late in the list. */
    static List<Lms> all() {
        return List.of(new Moodle(), new Brightspace(), new Blackboard(), new Canvas());
    }

    /** Returns every way in which an entry's name can be read: none if it is not this LMS's, and usually one. */
    List<DownloadEntry> read(FileNode entry);

    /** Reads a table as this LMS's gradebook export, which it may not be. */
    ExportFormat export(CsvTable table);

    default String name() {
        return getClass().getSimpleName();
    }

    @Override
    default String description() {
        return "a " + name() + " download";
    }

    default boolean takesFeedback() {
        return true;
    }

    /** What the ids in its download are good for. */
    IdKind idKind();

    /** Finds out whose an entry is, with the whole download and the gradebook's ids in view. */
    default Student identify(DownloadEntry entry, List<DownloadEntry> download, Set<String> knownIds)
            throws IOException {
        return new Student(entry.id(), entry.name());
    }

    enum IdKind {
        /** A number that its own export has too. */
        EXPORTED_NUMBER,
        /** A number that no export has, so students are found by name. */
        PRIVATE_NUMBER,
        /** A username, which means the same in any list of the class. */
        USERNAME
    }
}
