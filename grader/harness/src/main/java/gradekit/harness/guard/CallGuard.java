package gradekit.harness.guard;

import java.util.Optional;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites one method's references to the JDK: each is left alone, redirected to a hook, or refused when reached. */
final class CallGuard extends MethodVisitor {

    static final String HOOKS = "gradekit/harness/run/Hooks";

    /** The owner that an earlier pass gives to its calls of hooks. No Java source can spell it. */
    static final String OWN_HOOKS = "own-hooks";

    // Each of these has a hook of the same name. The hook of an instance method takes the receiver as its first
    // argument.
    private static final Set<String> REDIRECTED = Set.of(
            "java/lang/System.exit(I)V",
            "java/lang/Runtime.exit(I)V",
            "java/lang/Runtime.halt(I)V",
            "java/lang/Thread.sleep(J)V",
            "java/lang/Thread.sleep(JI)V",
            "java/util/concurrent/TimeUnit.sleep(J)V",
            "java/lang/System.getProperty(Ljava/lang/String;)Ljava/lang/String;",
            "java/lang/System.getProperty(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;",
            "java/lang/System.getenv(Ljava/lang/String;)Ljava/lang/String;",
            "java/lang/System.nanoTime()J",
            "java/lang/System.currentTimeMillis()J",
            "java/lang/System.setOut(Ljava/io/PrintStream;)V",
            "java/lang/System.setErr(Ljava/io/PrintStream;)V",
            "java/lang/Class.getResourceAsStream(Ljava/lang/String;)Ljava/io/InputStream;",
            "java/lang/ClassLoader.getResourceAsStream(Ljava/lang/String;)Ljava/io/InputStream;",
            "java/util/random/RandomGenerator.getDefault()Ljava/util/random/RandomGenerator;",
            "java/util/random/RandomGenerator.of(Ljava/lang/String;)Ljava/util/random/RandomGenerator;",
            "java/lang/Math.random()D",
            "java/lang/StrictMath.random()D",
            "java/util/Collections.shuffle(Ljava/util/List;)V",
            "java/util/stream/StreamSupport.stream(Ljava/util/Spliterator;Z)Ljava/util/stream/Stream;",
            "java/util/UUID.randomUUID()Ljava/util/UUID;",
            "java/util/concurrent/ThreadLocalRandom.current()Ljava/util/concurrent/ThreadLocalRandom;",
            "java/util/Locale.setDefault(Ljava/util/Locale;)V",
            "java/util/Locale.setDefault(Ljava/util/Locale$Category;Ljava/util/Locale;)V",
            "java/util/logging/Logger.getLogger(Ljava/lang/String;)Ljava/util/logging/Logger;",
            "java/util/logging/Logger.getGlobal()Ljava/util/logging/Logger;",
            "java/util/logging/Logger.getAnonymousLogger()Ljava/util/logging/Logger;",
            "java/util/logging/Logger.setUseParentHandlers(Z)V",
            "java/lang/IO.readln()Ljava/lang/String;",
            "java/lang/IO.readln(Ljava/lang/String;)Ljava/lang/String;",
            "java/util/Scanner.nextLine()Ljava/lang/String;");

    private final MemberResolver resolver;
    private final ObjIntConsumer<String> refusals;
    private int line;

    CallGuard(MethodVisitor next, MemberResolver resolver, ObjIntConsumer<String> refusals) {
        super(Opcodes.ASM9, next);
        this.resolver = resolver;
        this.refusals = refusals;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
        super.visitLineNumber(number, start);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        Optional<Handle> hook = hook(opcode == Opcodes.INVOKESTATIC, owner, name, descriptor);
        if (owner.equals(OWN_HOOKS)) {
            super.visitMethodInsn(opcode, HOOKS, name, descriptor, false);
        } else if (hook.isPresent()) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, hook.get().getDesc(), false);
        } else {
            resolver.refusal(owner, name, descriptor).ifPresent(this::refuse);
            super.visitMethodInsn(opcode, owner, renamed(owner, name, descriptor), descriptor, isInterface);
        }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        resolver.refusal(owner, name, descriptor).ifPresent(this::refuse);
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    // A method reference is judged like a call. javac chooses the bootstrap method, so that needs no check.
    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        Object[] guarded = Stream.of(arguments)
                .map(argument -> argument instanceof Handle handle ? guard(handle) : argument)
                .toArray();
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, guarded);
    }

    private Handle guard(Handle handle) {
        String owner = handle.getOwner();
        Optional<Handle> hook =
                hook(handle.getTag() == Opcodes.H_INVOKESTATIC, owner, handle.getName(), handle.getDesc());
        if (hook.isPresent()) {
            return hook.get();
        }
        resolver.refusal(owner, handle.getName(), handle.getDesc()).ifPresent(this::refuse);
        String name = renamed(owner, handle.getName(), handle.getDesc());
        return new Handle(handle.getTag(), owner, name, handle.getDesc(), handle.isInterface());
    }

    private Optional<Handle> hook(boolean isStatic, String owner, String name, String descriptor) {
        return resolver.declaringJdkClass(owner, name, descriptor)
                .filter(declaring -> REDIRECTED.contains(declaring + "." + name + descriptor))
                .map(declaring -> isStatic ? descriptor : "(L" + declaring + ";" + descriptor.substring(1))
                .map(hookDescriptor -> new Handle(Opcodes.H_INVOKESTATIC, HOOKS, name, hookDescriptor, false));
    }

    private String renamed(String owner, String name, String descriptor) {
        return resolver.isOwn(owner) ? Rewriter.withoutFinalizer(name, descriptor) : name;
    }

    // The hook throws for all but the solution. The original instruction follows it, so that the stack frames stay
    // valid.
    void refuse(String member) {
        refusals.accept(member, line);
        super.visitLdcInsn(member);
        super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "forbidden", "(Ljava/lang/String;)V", false);
    }
}
