package gradekit.cli.lms;

import gradekit.cli.intake.FileNode;
import gradekit.cli.score.SubmissionInfo;
import java.util.stream.Stream;

/**
 * One reading of the name of an entry in an LMS download.
 *
 * @param attempt the same for all the entries of one attempt
 * @param fileName what the student called the file; empty if the entry is a folder, or a record of the LMS's own
 * @param serialLength how many digits the LMS's number for this upload has, if it has one
 */
record DownloadEntry(
        FileNode node, String id, String name, String attempt, String fileName, SubmissionInfo info, int serialLength) {
    /** Returns the entry under the name that the student gave it; nothing if it is a record of the LMS's own. */
    Stream<FileNode> asHandedIn() {
        if (node instanceof FileNode.File file) {
            return fileName.isEmpty()
                    ? Stream.empty()
                    : Stream.of(new FileNode.File(fileName, file.path(), file.content()));
        }
        return Stream.of(
                node instanceof FileNode.Folder folder ? new FileNode.Folder(fileName, folder.children()) : node);
    }
}
