package gradekit.cli.benchmark;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiling alone: both files in one go, in memory, in a JVM that is already warm. */
final class Floor {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final ThreadLocal<StandardJavaFileManager> FILES =
            ThreadLocal.withInitial(() -> JAVAC.getStandardFileManager(null, null, null));

    private Floor() {}

    static double secondsEach(List<Path> students) throws Exception {
        Measure.each(students, Floor::compile);
        return Measure.each(students, Floor::compile);
    }

    private static void compile(Path student) throws IOException {
        FILES.get().setLocation(StandardLocation.CLASS_PATH, List.of());
        JavaFileManager nowhere = new ForwardingJavaFileManager<>(FILES.get()) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(student.toUri(), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return OutputStream.nullOutputStream();
                    }
                };
            }
        };
        JAVAC.getTask(
                        Writer.nullWriter(),
                        nowhere,
                        error -> {},
                        List.of("-proc:none"),
                        null,
                        FILES.get().getJavaFileObjects(student.resolve("PegJump.java"), student.resolve("Queens.java")))
                .call();
    }
}
