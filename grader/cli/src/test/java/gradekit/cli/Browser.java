package gradekit.cli;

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
}
