package gradekit.cli.similar;

import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One submission, as it was handed in.
 *
 * @param inTheClass answers from elsewhere are compared with the class, and not with each other
 * @param time when it was handed in, in words
 */
record HandedInCode(Student owner, boolean inTheClass, String time, SubmittedFiles files) {
    String sha256Of(String path) {
        byte[] bytes = files.bytes().get(path);
        return bytes == null ? "not recorded" : DigestUtils.sha256Hex(bytes);
    }
}
