package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.openqa.selenium.JavascriptExecutor;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium. */
public final class Browser {
    private Browser() {}

    public static WebDriver open() {
        ChromeDriverService driver = new ChromeDriverService.Builder()
                .usingDriverExecutable(Run.require("chromedriver").toFile())
                .build();
        ChromeOptions options = new ChromeOptions()
                .setBinary(Run.require("chromium").toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        // Chromium's own sandbox refuses to start as root.
        return new ChromeDriver(
                driver,
                "root".equals(System.getProperty("user.name")) ? options.addArguments("--no-sandbox") : options);
    }

    /** Does something that loads another page, and waits for that. */
    public static void untilNextPage(WebDriver browser, Runnable action) {
        JavascriptExecutor page = (JavascriptExecutor) browser;
        page.executeScript("window.old = true");
        action.run();
        for (int wait = 0;
                !Boolean.TRUE.equals(page.executeScript("return !window.old && document.readyState === 'complete'"));
                wait++) {
            assertThat(wait).as("waits for the next page").isLessThan(1200);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }
    }
}
