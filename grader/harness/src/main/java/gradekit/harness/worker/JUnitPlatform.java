package gradekit.harness.worker;

import gradekit.harness.CheckExtension;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** JUnit's launcher, with the suite's own {@code junit-platform.properties}. */
final class JUnitPlatform {
    private static final String AUTODETECTION = "junit.jupiter.extensions.autodetection.";

    // The limits and the log follow one thread.
    private static final Map<String, String> FIXED = Map.of(
            "junit.jupiter.execution.parallel.enabled", "false",
            "junit.vintage.execution.parallel.enabled", "false",
            "junit.jupiter.execution.timeout.thread.mode.default", "same_thread",
            "junit.platform.stacktrace.pruning.enabled", "false",
            "junit.platform.output.capture.stdout", "false",
            "junit.platform.output.capture.stderr", "false",
            "junit.vintage.discovery.issue.reporting.enabled", "false");

    private final Map<String, String> own = new HashMap<>();
    private final Map<String, String> settings = new HashMap<>();
    private final Launcher jupiter = launcherOf(new JupiterTestEngine());
    private @Nullable Launcher vintage;

    JUnitPlatform(byte[] propertiesFile) throws IOException {
        Properties properties = new Properties();
        properties.load(new ByteArrayInputStream(propertiesFile));
        properties
                .stringPropertyNames()
                .forEach(key -> own.put(key, properties.getProperty(key).strip()));
        settings.put("junit.jupiter.execution.order.random.seed", "1");
        settings.putAll(own);
        settings.putAll(FIXED);
        if (!Boolean.parseBoolean(settings.put(AUTODETECTION + "enabled", "true"))) {
            settings.put(AUTODETECTION + "include", CheckExtension.class.getName());
        }
    }

    /** Returns what the suite's file sets. */
    Map<String, String> ownSettings() {
        return own;
    }

    /** Shows each of Jupiter's tests to a visitor. A test plan would lack the methods of a parameterized class. */
    void discover(List<Class<?>> classes, Consumer<TestDescriptor> visitor) {
        PostDiscoveryFilter all = test -> {
            visitor.accept(test);
            return FilterResult.included(null);
        };
        launcher(false)
                .discover(request(classes.stream()
                                .map(DiscoverySelectors::selectClass)
                                .toList())
                        .filters(all)
                        .build());
    }

    void execute(boolean junit4, List<? extends DiscoverySelector> tests, TestExecutionListener listener) {
        launcher(junit4).execute(request(tests).build(), listener);
    }

    private LauncherDiscoveryRequestBuilder request(List<? extends DiscoverySelector> selectors) {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(selectors)
                .enableImplicitConfigurationParameters(false)
                .configurationParameters(settings);
    }

    @SuppressWarnings("deprecation") // JUnit would like tests to move on from version 4, but courses have them.
    private Launcher launcher(boolean junit4) {
        if (!junit4) {
            return jupiter;
        }
        if (vintage == null) {
            vintage = launcherOf(new org.junit.vintage.engine.VintageTestEngine());
        }
        return vintage;
    }

    private static Launcher launcherOf(TestEngine engine) {
        return LauncherFactory.create(LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(engine)
                .build());
    }
}
