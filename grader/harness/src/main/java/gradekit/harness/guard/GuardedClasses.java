package gradekit.harness.guard;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.ClassFiles;
import gradekit.harness.compile.Libraries;
import gradekit.harness.compile.Source;
import gradekit.harness.outcome.SourceLine;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** A build's classes, rewritten once and loaded as often as needed. */
public final class GuardedClasses {

    private static final String LOADER_NAME = "student";
    private static final Set<String> SHARED =
            Set.of(CallGuard.HOOKS.replace('/', '.'), ImitationRewriter.IMITATION.replace('/', '.'));

    private final Build build;
    private final AllowList allowList;
    private final @Nullable Coverage coverage;
    private final MemberResolver resolver;
    private final NondeterminismCheck nondeterminism;
    private final boolean stateless;
    private final Map<String, byte[]> rewritten;
    private final Map<String, byte[]> rewrittenLibrary = new HashMap<>();
    private final Map<List<Object>, Map<String, byte[]>> intercepted = new HashMap<>();
    private final IdentityHashMap<Map<String, byte[]>, ClassLoader> loaders = new IdentityHashMap<>();
    private final Map<SourceLine, String> refusals = new LinkedHashMap<>();
    private final Set<SourceLine> interrupted = new HashSet<>();

    public GuardedClasses(Build build, AllowList allowList, @Nullable Coverage coverage) {
        this.build = build;
        this.allowList = allowList;
        this.coverage = coverage;
        rewritten = new TreeMap<>(build.classes());
        // A student's class with the name of a hook counts as foreign, so that every use of it is refused.
        rewritten.keySet().removeAll(SHARED);
        List<ClassNode> originals =
                rewritten.values().stream().map(ClassFiles::parse).toList();
        stateless = libraries().isEmpty() && originals.stream().noneMatch(GuardedClasses::keepsState);
        resolver = new MemberResolver(originals, allowList);
        nondeterminism = new NondeterminismCheck(originals, resolver);
        if (coverage != null) {
            rewritten.replaceAll(coverage::instrument);
        }
        rewritten.replaceAll((name, bytes) ->
                rewrite(bytes, (member, line) -> refusals.putIfAbsent(line(name, line), member)));
    }

    /** Returns the forbidden members that the code names, whether or not a check reaches them. */
    public Map<SourceLine, String> refusals() {
        return refusals;
    }

    /** Returns the lines of a rubric that would allow what the code names, and the refused members that its libraries have reached. */
    public List<String> rubricLinesFor(Collection<String> reached) {
        return AllowList.rubricLinesFor(members(refusals.values()), members(reached));
    }

    private List<Member> members(Collection<String> refused) {
        return refused.stream()
                .flatMap(name -> resolver.refusedAs(name).stream())
                .toList();
    }

    public Libraries libraries() {
        return allowList.libraries();
    }

    /** Returns the version of Java that the classes were compiled for. */
    public int javaLevel() {
        return new ClassReader(build.classes().values().iterator().next()).readUnsignedShort(6) - 44;
    }

    /** Whether two runs may differ, because the program uses something that cannot be seeded or faked. */
    public boolean mayVary() {
        return nondeterminism.mayVary();
    }

    /** Whether a second use of the same classes can differ from the first. */
    public boolean hasStaticState() {
        return !stateless;
    }

    public Build build() {
        return build;
    }

    /** Returns the array in which instrumented code records what it has run. */
    public boolean[] probes(long classId) {
        return requireNonNull(coverage).probes(classId);
    }

    public Set<String> names() {
        return new TreeSet<>(rewritten.keySet());
    }

    /** Returns a loader in which the static fields are new. It sees only these classes, the libraries, the JDK and the hooks. */
    public ClassLoader load() {
        return loader(rewritten);
    }

    /** Makes sure that the next load shares nothing with an earlier one, not even a class's address. */
    public void loadAnew() {
        loaders.clear();
    }

    /** Loads the classes with these methods routed through the {@link CallInterceptor}. */
    public ClassLoader load(Collection<Method> methods, boolean forgivingConstructors) {
        Set<String> keys = methods.stream().map(Build::keyOf).collect(toSet());
        return loader(intercepted.computeIfAbsent(List.of(keys, forgivingConstructors), unused -> {
            Map<String, byte[]> classes = new HashMap<>(rewritten);
            Set<String> owners = new HashSet<>(Set.of(build.className()));
            methods.forEach(method -> owners.add(method.getDeclaringClass().getName()));
            classes.replaceAll((name, bytes) ->
                    owners.contains(name) ? CallInterceptor.apply(bytes, keys, forgivingConstructors) : bytes);
            return classes;
        }));
    }

    public static boolean isStudents(StackTraceElement frame) {
        return LOADER_NAME.equals(frame.getClassLoaderName());
    }

    public static boolean isStudents(Class<?> type) {
        return type.getClassLoader() instanceof Loader;
    }

    /** Returns the innermost line of the student's own, and notes that a call was cut short at all of them. */
    public @Nullable SourceLine lineOf(List<StackTraceElement> frames) {
        List<SourceLine> lines = frames.stream()
                .filter(frame ->
                        isStudents(frame) && frame.getLineNumber() > 0 && rewritten.containsKey(frame.getClassName()))
                .map(frame -> line(frame.getClassName(), frame.getLineNumber()))
                .filter(line -> !Source.isProvided(line.file()))
                .toList();
        interrupted.addAll(lines);
        return lines.isEmpty() ? null : lines.get(0);
    }

    /** Returns the lines that never ran, if coverage is measured. */
    public List<SourceLine> unreached() throws IOException {
        // JaCoCo misses a line at which a call was cut short, since its probes come after the line.
        return coverage == null
                ? List.of()
                : coverage.unreached().stream()
                        .filter(line -> !interrupted.contains(line))
                        .toList();
    }

    // Classes without static state stay as good as new, and loading them for every dialogue would be most of the work.
    private ClassLoader loader(Map<String, byte[]> classes) {
        return stateless ? loaders.computeIfAbsent(classes, Loader::new) : new Loader(classes);
    }

    private byte[] rewrite(byte[] original, ObjIntConsumer<String> refused) {
        return Rewriter.rewrite(original, resolver, nondeterminism.hashesByAddress(), refused);
    }

    /** Whether a class has a static field that may change, or code that runs when it is loaded. */
    public static boolean keepsState(ClassNode node) {
        return node.methods.stream().anyMatch(method -> method.name.equals("<clinit>"))
                || node.fields.stream()
                        .anyMatch(field -> Modifier.isStatic(field.access) && !Modifier.isFinal(field.access));
    }

    private SourceLine line(String className, int number) {
        return new SourceLine(requireNonNull(build.files().get(className)), Math.max(1, number));
    }

    // A program uses few of a library's classes, so each is rewritten only when it is needed.
    private byte @Nullable [] libraryClass(String name) {
        return libraries()
                .classFile(name)
                .map(original ->
                        rewrittenLibrary.computeIfAbsent(name, unused -> rewrite(original, (member, line) -> {})))
                .orElse(null);
    }

    private final class Loader extends ClassLoader {

        private final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes) {
            super(LOADER_NAME, getPlatformClassLoader());
            this.classes = classes;
            // As at the command line, assert statements are off.
            clearAssertionStatus();
            try {
                // A handler needs this class when the stack may have no room left for loading it.
                Class.forName(VirtualMachineError.class.getName(), false, this);
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(e);
            }
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classes.containsKey(name) ? classes.get(name) : libraryClass(name);
            if (bytes == null) {
                boolean shared = SHARED.contains(name) || allowList.shares(name);
                return (shared ? Loader.class.getClassLoader() : getParent()).loadClass(name);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
