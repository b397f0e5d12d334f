package gradekit.harness.guard;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import gradekit.harness.compile.Build;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** A build's classes, rewritten once and loaded as often as needed. */
public final class GuardedClasses {

    private static final String LOADER_NAME = "student";
    private static final Set<String> SHARED =
            Set.of(CallGuard.HOOKS.replace('/', '.'), StandInRewriter.STAND_IN.replace('/', '.'));

    private final Build build;
    private final @Nullable Coverage coverage;
    private final Map<String, byte[]> rewritten = new HashMap<>();
    private final Map<List<Object>, Map<String, byte[]>> intercepted = new HashMap<>();
    private final IdentityHashMap<Map<String, byte[]>, ClassLoader> loaded = new IdentityHashMap<>();
    private final boolean stateless;
    private final AllowList allowList;
    private final MemberResolver resolver;
    private final StandInRewriter standIns;
    private final Map<String, byte[]> rewrittenLibrary = new HashMap<>();
    private final NondeterminismCheck chance;
    private final Map<SourceLine, String> refusals = new LinkedHashMap<>();
    private final Set<SourceLine> interrupted = new HashSet<>();

    public GuardedClasses(Build build, AllowList allowList, @Nullable Coverage coverage) {
        this.build = build;
        this.coverage = coverage;
        this.allowList = allowList;
        // A student's class with the name of a hook counts as foreign, so that every use of it is refused.
        Map<String, byte[]> own = new TreeMap<>(build.classes());
        own.keySet().removeAll(SHARED);
        stateless = allowList.libraries().isEmpty() && own.values().stream().noneMatch(GuardedClasses::keepsState);
        if (coverage != null) {
            own.replaceAll(coverage::instrument);
        }
        own.replaceAll((name, bytes) -> FileGuard.apply(bytes, allowList));
        resolver = new MemberResolver(own.values(), allowList);
        chance = new NondeterminismCheck(own.values(), resolver);
        standIns = new StandInRewriter(allowList);
        own.forEach((name, bytes) -> rewritten.put(
                name,
                Rewriter.rewrite(
                        bytes,
                        resolver,
                        standIns,
                        chance,
                        (member, line) -> refusals.putIfAbsent(line(name, line), member))));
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

    /** Whether it uses something that could not be seeded or faked. */
    public boolean mayVary() {
        return chance.mayVary;
    }

    /** Whether a second use of the same classes can differ from the first. */
    public boolean hasStaticState() {
        return !stateless;
    }

    public Build build() {
        return build;
    }

    /** Returns the array in which instrumented code records what it has run. */
    public boolean[] probes(long classId, int count) {
        return requireNonNull(coverage).probes(classId, count);
    }

    public Set<String> names() {
        return new TreeSet<>(rewritten.keySet());
    }

    /** Returns these classes as new, in a loader that sees only them, the libraries, the JDK and the hooks. */
    public ClassLoader load() {
        return loader(rewritten);
    }

    /** Makes sure that the next load shares nothing with an earlier one, not even a class's address. */
    public void loadAnew() {
        loaded.clear();
    }

    /** The same, with these methods routed through the {@link CallInterceptor}. */
    public ClassLoader load(Collection<Method> methods, boolean forgivingConstructors) {
        Set<String> keys = methods.stream().map(GuardedClasses::key).collect(toSet());
        return loader(intercepted.computeIfAbsent(List.of(keys, forgivingConstructors), unused -> {
            Map<String, byte[]> classes = new HashMap<>(rewritten);
            Stream.concat(
                            Stream.of(build.className()),
                            methods.stream().map(it -> it.getDeclaringClass().getName()))
                    .distinct()
                    .forEach(name -> classes.computeIfPresent(
                            name, (same, bytes) -> CallInterceptor.apply(bytes, keys, forgivingConstructors)));
            return classes;
        }));
    }

    /** Returns the name by which an intercepted method reaches the interceptor. */
    public static String key(Method method) {
        return method.getName() + Type.getMethodDescriptor(method);
    }

    public static boolean isStudents(StackTraceElement frame) {
        return LOADER_NAME.equals(frame.getClassLoaderName());
    }

    public static boolean isStudents(Class<?> type) {
        return type.getClassLoader() instanceof Loader;
    }

    /** Returns the innermost line of the student's own. */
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
        return stateless ? loaded.computeIfAbsent(classes, Loader::new) : new Loader(classes);
    }

    /** Whether a class file has a static field that may change, or code that runs when it is loaded. */
    public static boolean keepsState(byte[] bytes) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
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
                .map(original -> rewrittenLibrary.computeIfAbsent(
                        name,
                        unused -> Rewriter.rewrite(
                                FileGuard.apply(original, allowList),
                                resolver,
                                standIns,
                                chance,
                                (member, line) -> {})))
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
