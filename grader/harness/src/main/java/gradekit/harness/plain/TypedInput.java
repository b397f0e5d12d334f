package gradekit.harness.plain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import gradekit.harness.Dialogue;
import gradekit.harness.compile.Build;
import gradekit.harness.compile.ClassFiles;
import gradekit.harness.guard.MemberUse;
import gradekit.harness.outcome.CheckFailure;
import gradekit.harness.outcome.Evidence;
import gradekit.harness.outcome.SourceLine;
import gradekit.harness.run.JavaText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/** What a test has typed for the student's program. A report shows it even if the program never read it. */
final class TypedInput {
    private static final int MOST_BYTES = 2000;
    private static final Set<String> READERS = Set.of(
            "java/util/Scanner",
            "java/io/BufferedReader",
            "java/io/InputStreamReader",
            "java/io/StringReader",
            "java/io/ByteArrayInputStream");

    private @Nullable InputStream stream;
    private int length;
    private int timesTyped;
    private String text = "";

    /** Whether a test makes a reader here, with which it may hand input to the program. */
    static boolean isMadeAt(MemberUse site) {
        return site.isConstructor() && READERS.contains(site.owner());
    }

    /** Writes how such an object was made, since its name alone would not show the input. */
    static String asJava(Object reader, Object[] arguments, JavaText java) {
        String source = arguments[0] instanceof byte[] bytes
                ? java.literal(new String(bytes, UTF_8)) + ".getBytes()"
                : java.literal(arguments[0]);
        return "new " + reader.getClass().getSimpleName() + "(" + source + ")";
    }

    /** Looks at {@code System.in} before a call. */
    @SuppressWarnings("ReferenceEquality") // It is about the very same stream.
    void look() throws IOException {
        if (System.in != stream && System.in instanceof ByteArrayInputStream bytes && bytes.available() > 0) {
            stream = bytes;
            length = bytes.available();
            timesTyped++;
            bytes.mark(0);
            text = new String(bytes.readNBytes(MOST_BYTES), UTF_8);
            bytes.reset();
        }
    }

    /** Adds the input to a failure, unless the dialogue shows all of it. */
    CheckFailure shownWith(CheckFailure failure, boolean dialogueIsShown, Build build) {
        int unread = stream instanceof ByteArrayInputStream bytes ? bytes.available() : 0;
        if (timesTyped == 0 || (unread == 0 && dialogueIsShown)) {
            return failure;
        }
        String caption = timesTyped > 1 ? "For the last run, the check typed" : "The check typed";
        caption += unread == length ? " this, and your program read none of it" : "";
        CheckFailure shown = failure.showing(new Evidence.Text(caption, Dialogue.excerpt(text)));
        Optional<SourceLine> staticReader =
                timesTyped > 1 && unread == length ? staticReaderIn(build) : Optional.empty();
        String hint = "This static field is set up once, so it still reads the input of the first run."
                + " Can you make the Scanner or reader inside the method?";
        return staticReader.map(line -> shown.at(line).hinting(hint)).orElse(shown);
    }

    private static Optional<SourceLine> staticReaderIn(Build build) {
        for (Map.Entry<String, byte[]> type : build.classes().entrySet()) {
            int line = 0;
            for (AbstractInsnNode at : ClassFiles.codeOf(type.getValue(), "<clinit>()V")) {
                if (at instanceof LineNumberNode number) {
                    line = number.line;
                } else if (at instanceof FieldInsnNode field
                        && at.getOpcode() == Opcodes.PUTSTATIC
                        && READERS.contains(Type.getType(field.desc).getInternalName())) {
                    return Optional.of(
                            new SourceLine(requireNonNull(build.files().get(type.getKey())), line));
                }
            }
        }
        return Optional.empty();
    }
}
