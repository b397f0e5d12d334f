package gradekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;

/** Opens the pages in headless Chromium. */
class PagesTest {

    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final String ODD_NAME = "Zo\u00eb #1 " + MARKUP;

    @TempDir
    static Path temp;

    private static WebDriver browser;
    private static Run run;

    @BeforeAll
    static void gradeAndOpenABrowser() {
        browser = Browser.open();

        Path students = temp.resolve("class");
        Fixtures.student(students.resolve("ann"), Solution.SOURCES);
        Fixtures.student(students.resolve("bob"), Solution.SOURCES.subList(0, 1));
        Fixtures.student(
                students.resolve(ODD_NAME),
                Solution.inDisplay("System.out.println(\"</pre>" + MARKUP + "\"); if (total >= 0) return;"));
        run = Run.of(students, "-o", temp.resolve("out"));
    }

    @AfterAll
    static void closeTheBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @BeforeEach
    void openTheClassPage() {
        browser.get(run.folder().resolve("index.html").toUri().toString());
    }

    @Test
    void theTableSortsByNumberFromTheKeyboard() {
        WebElement score = browser.findElement(By.xpath("//button[.='Score']"));

        score.sendKeys(Keys.ENTER);
        assertThat(names()).containsExactly("bob", ODD_NAME, "ann");
        score.sendKeys(Keys.ENTER);
        assertThat(names()).containsExactly("ann", ODD_NAME, "bob");
    }

    @Test
    void theFilterIgnoresAccents() {
        browser.findElement(By.id("filter")).sendKeys("zoe");

        assertThat(names()).containsExactly(ODD_NAME);
    }

    @Test
    void theStatusIsChosenApartFromTheSearchAndBackKeepsBothAndTheOrder() {
        browser.findElement(By.id("filter")).sendKeys("graded");
        assertThat(names()).isEmpty();
        browser.findElement(By.id("filter")).sendKeys(Keys.chord(Keys.CONTROL, "a"), "o");
        browser.findElement(By.id("status")).sendKeys("graded");
        browser.findElement(By.xpath("//button[.='Score']")).click();
        browser.findElement(By.xpath("//button[.='Score']")).click();

        browser.findElement(By.id("students")).findElement(By.linkText("bob")).click();
        browser.navigate().back();
        browser.navigate().refresh();

        assertThat(names()).containsExactly(ODD_NAME, "bob");
        browser.findElement(By.id("status")).sendKeys("missing");
        assertThat(names()).isEmpty();
    }

    @Test
    void markupInANameASourceOrPrintedOutputStaysText() {
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();

        browser.findElement(By.id("students"))
                .findElement(By.partialLinkText("Zo"))
                .click();
        browser.findElements(By.tagName("summary")).forEach(WebElement::click);

        assertThat(browser.getTitle()).endsWith(ODD_NAME);
        assertThat(browser.findElements(By.tagName("img"))).isEmpty();
        assertThat(browser.findElement(By.cssSelector(".card pre")).getText()).contains("</pre>" + MARKUP);
        assertThat(browser.findElements(By.className("source")))
                .anyMatch(source -> source.getText().contains("</pre>" + MARKUP));
        assertThat(browser.findElements(By.cssSelector("[src], link, a[href*='//']")))
                .isEmpty();
    }

    @Test
    void theSpreadsheetKeepsAccents() {
        assertThat(run.file("grades.csv"))
                .startsWith("\uFEFFid,name,status,score,max,peak.examples,")
                .contains(ODD_NAME);
    }

    private static List<String> names() {
        return browser.findElements(By.cssSelector("#students tbody a")).stream()
                .filter(WebElement::isDisplayed)
                .map(WebElement::getText)
                .toList();
    }
}
