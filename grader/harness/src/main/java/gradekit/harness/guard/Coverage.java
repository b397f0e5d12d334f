package gradekit.harness.guard;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import gradekit.harness.compile.Build;
import gradekit.harness.outcome.SourceLine;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ICoverageVisitor;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.data.ExecutionDataWriter;
import org.jacoco.core.instr.Instrumenter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Measures with JaCoCo which lines of a build were run. Classes are instrumented first, and rewritten second. */
public final class Coverage {

    private final Build build;
    private final ExecutionDataStore store = new ExecutionDataStore();

    public Coverage(Build build) {
        this.build = build;
    }

    boolean[] probes(long classId) {
        return store.get(classId).getProbes();
    }

    byte[] instrument(String name, byte[] original) {
        try {
            return new Instrumenter(this::fetchProbes).instrument(original, name);
        } catch (IOException tooLarge) {
            // Coverage is not scored, so a class that has no room for probes goes without.
            return original;
        }
    }

    /** Writes the code with which a class gets its probes, and returns the room that this needs on the stack. */
    private int fetchProbes(long classId, String className, int count, MethodVisitor code) {
        store.get(classId, className, count);
        code.visitLdcInsn(classId);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, CallGuard.OWN_HOOKS, "probes", "(J)[Z", false);
        return 2;
    }

    /** Returns the lines of which no instruction was run. */
    List<SourceLine> unreached() throws IOException {
        Map<SourceLine, Boolean> reached =
                new TreeMap<>(comparing(SourceLine::file).thenComparingInt(SourceLine::number));
        for (Map.Entry<String, byte[]> entry : build.classes().entrySet()) {
            String file = requireNonNull(build.files().get(entry.getKey()));
            ICoverageVisitor visitor = type -> {
                for (int line = Math.max(1, type.getFirstLine()); line <= type.getLastLine(); line++) {
                    int status = type.getLine(line).getStatus();
                    if (status != ICounter.EMPTY) {
                        reached.merge(new SourceLine(file, line), status != ICounter.NOT_COVERED, Boolean::logicalOr);
                    }
                }
                type.getMethods().stream()
                        .filter(Coverage::isDefaultConstructor)
                        .forEach(method -> reached.put(new SourceLine(file, method.getFirstLine()), true));
            };
            new Analyzer(store, visitor).analyzeClass(entry.getValue(), entry.getKey());
        }
        reached.values().removeIf(Boolean::booleanValue);
        return List.copyOf(reached.keySet());
    }

    /** Writes the data that {@code jacoco:report} and {@code jacoco:check} read. */
    public void save(Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            store.accept(new ExecutionDataWriter(out));
        }
    }

    // Java gives a class of static methods a constructor, which nobody wrote and nobody calls.
    private static boolean isDefaultConstructor(IMethodCoverage method) {
        return method.getName().equals("<init>")
                && method.getInstructionCounter().getTotalCount() == 3;
    }
}
