package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.openqa.selenium.By;
import org.openqa.selenium.JavascriptExecutor;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** A review page in a browser. Each step waits until a save that it started is over. */
record Tab(WebDriver browser) {

    /** Opens a page, and types a name there without entering it. */
    void open(ReviewProcess server, String page, String grader) {
        browser.get(server.address.resolve(page).toString());
        find("#grader").sendKeys(Keys.chord(Keys.CONTROL, "a"), grader, Keys.ESCAPE);
    }

    void press(String keys) {
        type(Keys.ESCAPE, keys);
    }

    void type(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
        waitForThePage();
    }

    void click(String selector) {
        find(selector).click();
        waitForThePage();
    }

    void doubleClick(String selector) {
        new Actions(browser).doubleClick(find(selector)).perform();
        waitForThePage();
    }

    WebElement find(String selector) {
        waitForThePage();
        return browser.findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return find(selector).getText();
    }

    List<String> queue() {
        return browser.findElements(By.cssSelector("#queue a")).stream()
                .map(WebElement::getText)
                .toList();
    }

    private void waitForThePage() {
        String ready = "return document.readyState === 'complete' && !document.getElementById('desk').ariaBusy";
        for (int wait = 0; !Boolean.TRUE.equals(((JavascriptExecutor) browser).executeScript(ready)); wait++) {
            assertThat(wait).as("waits for the page").isLessThan(3000);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }
}
