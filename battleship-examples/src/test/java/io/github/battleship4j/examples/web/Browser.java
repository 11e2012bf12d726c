package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A headless Chromium with its own profile. Every step waits for its condition, however slow the machine is. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(25);
    private static final Optional<File> CHROMIUM = onPath("chromium").or(() -> onPath("chromium-browser"));
    private static final Optional<File> DRIVER = onPath("chromedriver");

    /** Selenium warns that it has no DevTools bindings for this Chromium; the tests use none. */
    private static final Logger DEVTOOLS_LOG = Logger.getLogger("org.openqa.selenium.devtools");

    /** Counts sounds and flashes as the page starts them. */
    private static final String EFFECT_COUNTER = """
            window.effects = {sounds: 0, flashes: 0};
            const start = AudioScheduledSourceNode.prototype.start;
            AudioScheduledSourceNode.prototype.start = function (when) { effects.sounds++; start.call(this, when); };
            new MutationObserver((changes) => {
                effects.flashes += changes.filter((c) => c.addedNodes[0]?.classList?.contains("flash")).length;
            }).observe(document, {childList: true, subtree: true});
            """;

    private final ChromeDriver driver;
    private final PointerInput pointer;
    private final Path downloads;

    private Browser(boolean isPhone, Path downloads) {
        this.downloads = downloads;
        DEVTOOLS_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(CHROMIUM.orElseThrow())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--mute-audio",
                        "--window-size=1200,1000")
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        if (isPhone) {
            options.addArguments("--force-prefers-reduced-motion");
            options.setExperimentalOption(
                    "mobileEmulation",
                    Map.of("deviceMetrics", Map.of("width", 390, "height", 844, "pixelRatio", 1, "touch", true)));
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(DRIVER.orElseThrow())
                        .build(),
                options);
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", EFFECT_COUNTER));
        pointer = new PointerInput(isPhone ? PointerInput.Kind.TOUCH : PointerInput.Kind.MOUSE, "pointer");
    }

    /** Skips the test without Chromium, or fails it where BATTLESHIP_REQUIRE_BROWSER is set. */
    static void requireChromium() {
        boolean found = CHROMIUM.isPresent() && DRIVER.isPresent();
        String reason = "chromium and chromedriver must be on the PATH";
        assumeTrue(found || System.getenv("BATTLESHIP_REQUIRE_BROWSER") != null, reason);
        assertThat(found).as(reason).isTrue();
    }

    static Browser desktop(Path downloads) {
        return new Browser(false, downloads);
    }

    /** A narrow touch screen that asks for reduced motion. */
    static Browser phone(Path downloads) {
        return new Browser(true, downloads);
    }

    private static Optional<File> onPath(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    void open(String address) {
        // A change of the fragment alone would reload the page only after get() has returned.
        driver.get("about:blank");
        driver.get(address);
    }

    String address() {
        return driver.getCurrentUrl();
    }

    void await(String what, BooleanSupplier condition) {
        new WebDriverWait(driver, PATIENCE, POLL)
                .ignoring(StaleElementReferenceException.class)
                .withMessage(() -> what + ", on a page that reads: " + script("return document.body.innerText"))
                .until(ignored -> condition.getAsBoolean());
    }

    WebElement find(String selector) {
        await(selector, () -> count(selector) > 0);
        return driver.findElement(By.cssSelector(selector));
    }

    int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    String text(String selector) {
        return String.valueOf(script("return document.querySelector(arguments[0])?.textContent", selector));
    }

    void awaitText(String selector, String part) {
        await(selector + " to say " + part, () -> text(selector).contains(part));
    }

    /** Waits until exactly these cells, in reading order, match a selector. */
    void awaitCells(String selector, String names) {
        String list = "return [...document.querySelectorAll(arguments[0])].map((cell) => cell.dataset.cell).join(' ')";
        await(selector + " to be " + names, () -> names.equals(script(list, selector)));
    }

    /** With the mouse or with a finger, whichever this browser has. */
    void press(String selector) {
        drag(selector, selector);
    }

    void drag(String from, String to) {
        WebElement source = find(from);
        await(from + " to show", source::isDisplayed);
        script("arguments[0].scrollIntoView({block: 'center', inline: 'nearest'})", source);
        Sequence gesture = new Sequence(pointer, 0)
                .addAction(pointer.createPointerMove(Duration.ZERO, PointerInput.Origin.fromElement(source), 0, 0))
                .addAction(pointer.createPointerDown(0));
        if (!to.equals(from)) {
            gesture.addAction(
                    pointer.createPointerMove(Duration.ZERO, PointerInput.Origin.fromElement(find(to)), 0, 0));
        }
        driver.perform(List.of(gesture.addAction(pointer.createPointerUp(0))));
    }

    /** To whatever has the focus. */
    void type(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void tabTo(String selector) {
        find(selector);
        await("the Tab key to reach " + selector, () -> {
            type(Keys.TAB);
            return count(selector + ":focus") > 0;
        });
    }

    /** What a screen reader is told about the focus. */
    String focused() {
        WebElement element = driver.switchTo().activeElement();
        return element.getAriaRole() + " " + element.getAccessibleName();
    }

    long effects(String kind) {
        return (Long) script("return effects[arguments[0]]", kind);
    }

    Object script(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    String downloaded(String name) throws IOException {
        Path file = downloads.resolve(name);
        await("the download", () -> file.toFile().length() > 0);
        return Files.readString(file);
    }

    /** Script errors and breaches of the Content-Security-Policy since the last call; refused requests are neither. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .filter(message -> !message.matches(".*/api/.*Failed to load resource.*"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
