package gradekit.cli.similar;

import gradekit.cli.score.Student;
import gradekit.cli.score.SubmittedFiles;
import gradekit.harness.compile.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * One submission, as it was handed in.
 *
 * @param inTheClass answers from elsewhere are compared with the class, and not with each other
 * @param handedIn when, in words
 * @param hashes the SHA-256 of each file's bytes, by its path
 */
public record HandedInCode(
        Student owner, boolean inTheClass, String handedIn, List<Source> sources, Map<String, String> hashes) {
    public static HandedInCode of(Student owner, boolean inTheClass, String handedIn, SubmittedFiles files) {
        Map<String, String> hashes = new HashMap<>();
        files.bytes().forEach((path, bytes) -> hashes.put(path, DigestUtils.sha256Hex(bytes)));
        return new HandedInCode(owner, inTheClass, handedIn, files.sources(), hashes);
    }
}
