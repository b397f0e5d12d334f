package gradekit.harness.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** The JDK's compiler, in memory, with no annotation processing and only the JDK and the given libraries to compile against. */
final class Javac {
    private static final int MODULES_SINCE = 9;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JdkFiles jdk;
    private final List<String> options = new ArrayList<>(
            List.of("-proc:none", "-implicit:none", "-g:source,lines,vars", "-nowarn", "-XDstringConcat=inline"));

    /** The class files, by binary name, or else the errors. */
    record Output(Map<String, byte[]> classes, Map<String, String> files, List<CompileError> errors) {}

    static Javac forStudents(int javaLevel, List<Path> libraries) {
        Javac javac = new Javac(javaLevel, libraries);
        if (javaLevel >= MODULES_SINCE) {
            javac.options.addAll(List.of("--limit-modules", "java.se"));
        }
        return javac;
    }

    static Javac forSuite(int javaLevel, List<Path> libraries) {
        return new Javac(javaLevel, libraries);
    }

    private Javac(int javaLevel, List<Path> libraries) {
        jdk = new JdkFiles(compiler, libraries);
        // On the JDK that the rubric names, --release changes nothing and costs a third of the time.
        if (javaLevel != Runtime.version().feature()) {
            options.addAll(List.of("--release", String.valueOf(javaLevel)));
        }
    }

    /** Reads what the files declare. The parser goes on after a syntax error, so a broken file is still found. */
    List<ParsedFile> parse(List<Source> sources) throws IOException {
        if (sources.isEmpty()) {
            return List.of();
        }
        JavacTask task = (JavacTask)
                compiler.getTask(Writer.nullWriter(), jdk, ignored -> {}, List.of("-proc:none"), null, inputs(sources));
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        List<ParsedFile> units = new ArrayList<>();
        for (CompilationUnitTree tree : task.parse()) {
            units.add(ParsedFile.of(sources.get(units.size()), tree, positions));
        }
        return units;
    }

    Analysis analyze(List<Source> sources) throws IOException {
        List<CompileError> errors = new ArrayList<>();
        JavacTask task = task(jdk, errors, sources);
        List<CompilationUnitTree> units = new ArrayList<>();
        task.parse().forEach(units::add);
        boolean parsed = errors.isEmpty();
        Trees trees = Trees.instance(task);
        if (parsed) {
            task.analyze();
        }
        return new Analysis(
                sources, units, trees, task.getElements(), task.getTypes(), Set.of(), parsed, List.copyOf(errors));
    }

    Output compile(List<Source> sources) throws IOException {
        Output output = new Output(new TreeMap<>(), new HashMap<>(), new ArrayList<>());
        task(new InMemory(output), output.errors(), sources).generate();
        return output;
    }

    private JavacTask task(JavaFileManager files, List<CompileError> errors, List<Source> sources) {
        return (JavacTask) compiler.getTask(
                Writer.nullWriter(), files, diagnostic -> record(diagnostic, errors), options, null, inputs(sources));
    }

    private static void record(Diagnostic<? extends JavaFileObject> diagnostic, List<CompileError> errors) {
        if (diagnostic.getKind() != Diagnostic.Kind.ERROR) {
            return;
        }
        if (!(diagnostic.getSource() instanceof Input input)) {
            throw new IllegalStateException("javac: " + diagnostic.getMessage(Locale.ROOT));
        }
        String text = input.source.text();
        int position = (int) Math.min(Math.max(0, diagnostic.getPosition()), text.length());
        errors.add(new CompileError(input.source, position, diagnostic.getMessage(Locale.ROOT), diagnostic.getCode()));
    }

    private static List<Input> inputs(List<Source> sources) {
        return IntStream.range(0, sources.size())
                .mapToObj(i -> new Input(i, sources.get(i)))
                .toList();
    }

    private static final class Input extends SimpleJavaFileObject {

        private final Source source;

        // From Java 25 on, a file that declares no class gets one of its own name.
        Input(int number, Source source) {
            super(
                    URI.create("memory:///" + number + "/"
                            + source.fileName().replaceFirst("(?s)\\W.*", "").replaceFirst("^(?=\\d|$)", "File")
                            + ".java"),
                    JavaFileObject.Kind.SOURCE);
            this.source = source;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source.text();
        }

        // Browsers and LMSs rename files, so a file may hold a public class of any name.
        @Override
        public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }

    private final class InMemory extends ForwardingJavaFileManager<JdkFiles> {

        private final Output output;

        InMemory(Output output) {
            super(jdk);
            this.output = output;
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                JavaFileManager.Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            output.files().put(name, ((Input) sibling).source.path());
            return new SimpleJavaFileObject(URI.create("memory:///Output.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            output.classes().put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
