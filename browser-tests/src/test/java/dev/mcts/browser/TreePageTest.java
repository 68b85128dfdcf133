package dev.mcts.browser;

import static dev.mcts.browser.Searches.AWKWARD;
import static dev.mcts.browser.Searches.takeAway;
import static dev.mcts.browser.Searches.view;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mcts.api.Decision;
import dev.mcts.core.TreeView;
import dev.mcts.core.TreeView.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;

class TreePageTest {
    private static ChromeDriver browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        browser = Programs.startChromium();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
        }
    }

    /** A script's error would be logged, and so would a request that the page's policy blocked. */
    @AfterEach
    void theConsoleIsEmpty() {
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
    }

    @Test
    void aClickShowsTheNumbersOfTheChildrenAndAnotherHidesThem() throws IOException {
        TreeView view = open(view(takeAway(30, 500)));
        Node second = view.root().children().get(1);
        assertThat(one("#summary").getText()).isEqualTo("5,000 visits · cut to 500 nodes");
        assertShows(2, view.root());

        level(2).get(1).click();
        assertShows(3, second);
        assertThat(one("#state").getText()).isEqualTo(second.state().orElseThrow());

        level(3).get(0).click();
        assertShows(4, second.children().get(0));

        level(2).get(1).click();
        assertThat(all("#rows tr")).hasSize(4);
    }

    @Test
    void thePrincipalVariationIsMarkedAndOpensInOneClick() throws IOException {
        Decision<Integer> decision = takeAway(30, 500);
        List<String> line =
                decision.principalVariation().stream().map(String::valueOf).toList();
        open(view(decision));

        List<WebElement> buttons = all("#line button");
        assertThat(buttons).extracting(WebElement::getText).isEqualTo(line);
        buttons.get(buttons.size() - 1).click();

        assertThat(all(".principal:not([aria-level='1']) .label"))
                .extracting(WebElement::getText)
                .isEqualTo(line);
        assertThat(one("#path").getText()).isEqualTo("Root › " + String.join(" › ", line));
    }

    @Test
    void proofsAreMarked() throws IOException {
        open(view(takeAway(3, 100)));

        assertThat(one("#summary").getText()).endsWith(" nodes").doesNotContain("cut");
        assertThat(cell(one(".proven"), "label")).isEqualTo("3");
        assertThat(cell(one(".proven"), "value")).isEqualTo("1.000");
        assertThat(browser.executeScript(
                        "return getComputedStyle(arguments[0], '::before').content", one(".proven .value")))
                .isEqualTo("\"proven\"");
    }

    @Test
    void aCutSaysWhatIsMissing() throws IOException {
        open(view(takeAway(30, 2)));

        assertThat(one(".omitted").getText()).isEqualTo("2 left out of this view");
    }

    @Test
    void theKeyboardMovesOpensAndCloses() throws IOException {
        Node best = open(view(takeAway(30, 500))).root().children().get(0);

        press(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ARROW_DOWN);
        assertThat(one("#state").getText())
                .isEqualTo(best.children().get(0).state().orElseThrow());

        press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        assertThat(level(3)).isEmpty();
    }

    @Test
    void textStaysText() throws IOException {
        open(Searches.line(AWKWARD, 3));
        level(2).get(0).click();
        level(3).get(0).click();

        assertThat(one("[aria-level='2'] .label").getDomProperty("textContent")).isEqualTo(AWKWARD);
        assertThat(one("#state").getText()).isEqualTo(AWKWARD + 1);
        assertThat(browser.getTitle()).isEqualTo("Search tree");
        assertThat(all("script")).hasSize(2);
        assertThat(all("b")).isEmpty();
    }

    @Test
    void aVeryDeepLineLoadsAndOpens() throws IOException {
        open(Searches.line("step", 3_000));
        assertThat(one("#line").getText()).endsWith("and 2,960 more");

        one("#line button:last-of-type").click();
        assertThat(one("#state").getText()).isEqualTo("step39");
    }

    private TreeView open(TreeView view) throws IOException {
        browser.get(Files.writeString(folder.resolve("tree.html"), view.toHtml())
                .toUri()
                .toString());
        return view;
    }

    private static void assertShows(int level, Node parent) {
        List<WebElement> rows = level(level);
        long total = parent.children().stream().mapToLong(Node::visits).sum();
        assertThat(rows).hasSize(3);
        for (int index = 0; index < rows.size(); index++) {
            WebElement row = rows.get(index);
            Node node = parent.children().get(index);
            int taken = (Integer) node.action().orElseThrow();
            assertThat(number(row, "label")).isEqualTo(taken);
            assertThat(number(row, "player")).isEqualTo(level % 2);
            assertThat(number(row, "visits")).isEqualTo((double) node.visits());
            assertThat(number(row, "share")).isCloseTo(100 * (double) node.visits() / (double) total, within(0.051));
            assertThat(number(row, "prior")).isCloseTo(100.0 * taken / 6, within(0.051));
            assertThat(number(row, "value")).isCloseTo(node.value(), within(1e-3));
        }
    }

    private static void press(Keys... keys) {
        for (Keys key : keys) {
            browser.switchTo().activeElement().sendKeys(key);
        }
    }

    private static double number(WebElement row, String column) {
        return Double.parseDouble(cell(row, column).replaceAll("[,%]", ""));
    }

    private static String cell(WebElement row, String column) {
        return row.findElement(By.className(column)).getText();
    }

    private static List<WebElement> level(int level) {
        return all("[aria-level='" + level + "']");
    }

    private static WebElement one(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }
}
