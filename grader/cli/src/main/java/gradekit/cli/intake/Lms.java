package gradekit.cli.intake;

import gradekit.cli.result.Origin;
import gradekit.cli.result.Student;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How one LMS names the entries of its download. */
interface Lms {

    Origin origin();

    /** Returns every way in which the name can be read: none if it is not this LMS's, and usually one. */
    List<Piece> read(String entryName);

    /** Finds out who a piece belongs to, with the whole download and the gradebook's ids in view. */
    default Student identify(Piece piece, Map<Node, Piece> download, Set<String> knownIds) throws IOException {
        return new Student(piece.id(), piece.name());
    }
}
