package gradekit.harness.run;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.jspecify.annotations.Nullable;

/** Makes objects of the JDK's own types for a student's code, where the real ones would reach beyond its session. */
final class JdkFakes {
    private JdkFakes() {}

    /** Returns a logger that prints at this program's terminal, and that nothing else knows of. */
    static Logger logger() {
        Logger logger = Logger.getAnonymousLogger();
        logger.setUseParentHandlers(false);
        logger.addHandler(new Handler() {
            @Override
            public void publish(LogRecord entry) {
                System.err.println(entry.getLevel() + ": " + new SimpleFormatter().formatMessage(entry));
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
        return logger;
    }

    /** Returns what {@code new FileOutputStream(FileDescriptor.out)} stands for. It never gets the real descriptor. */
    static FileOutputStream screen() {
        OutputStream screen = System.out;
        return new FileOutputStream(new FileDescriptor()) {
            @Override
            public void write(int b) throws IOException {
                screen.write(b);
            }

            @Override
            public void write(byte[] bytes) throws IOException {
                screen.write(bytes);
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                screen.write(bytes, start, length);
            }
        };
    }

    /** Opens one of the course's own resources. A program can find no others. */
    static @Nullable InputStream resource(String path) {
        return Session.current()
                .classes()
                .libraries()
                .file(path)
                .map(ByteArrayInputStream::new)
                .orElse(null);
    }

    /** Does what {@code ResourceBundle.getBundle} does with these arguments, but loads no class and caches nothing. */
    static ResourceBundle bundle(Object[] arguments) {
        Locale locale = arguments.length > 1 && arguments[1] instanceof Locale given ? given : Locale.getDefault();
        try {
            return ResourceBundle.getBundle(
                    (String) arguments[0], locale, ClassLoader.getPlatformClassLoader(), new CourseBundles());
        } catch (MissingResourceException e) {
            // The bundle may be a file or a class of the student's own, so a person decides.
            throw Hooks.stop(
                    Stop.Reason.FORBIDDEN,
                    "ResourceBundle.getBundle for a bundle that is none of the course's .properties files");
        }
    }

    private static final class CourseBundles extends ResourceBundle.Control {
        @Override
        public @Nullable ResourceBundle newBundle(
                String name, Locale locale, String format, ClassLoader loader, boolean reload) throws IOException {
            InputStream file = resource(toResourceName(toBundleName(name, locale), "properties"));
            return file == null ? null : new PropertyResourceBundle(file);
        }

        @Override
        public long getTimeToLive(String name, Locale locale) {
            return TTL_DONT_CACHE;
        }
    }
}
