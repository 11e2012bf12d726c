package io.github.battleship4j.examples.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.Interaction;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A headless browser. Every step waits for its condition, however slow the machine is. */
public final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(25);

    /** Counts sounds and flashes as the page starts them. */
    private static final String EFFECT_COUNTER = """
            window.effects = {sounds: 0, flashes: 0};
            for (const {prototype} of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
                const start = prototype.start;
                prototype.start = function (when) { effects.sounds++; start.call(this, when); };
            }
            new MutationObserver((changes) => {
                effects.flashes += changes.filter((c) => c.addedNodes[0]?.classList?.contains("flash")).length;
            }).observe(document, {childList: true, subtree: true});
            """;

    private static final String IS_IN_VIEW = """
            const [element] = arguments;
            scrollTo(0, 0);
            const {left, top, right, bottom} = element.getBoundingClientRect();
            return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight
                && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
                && element.scrollHeight <= element.clientHeight + 1;
            """;

    private final RemoteWebDriver driver;
    private final PointerInput pointer;
    private final Path downloads;
    private final boolean isPhone;

    private Browser(RemoteWebDriver driver, boolean isPhone, Path downloads) {
        this.driver = driver;
        this.downloads = downloads;
        this.isPhone = isPhone;
        pointer = new PointerInput(isPhone ? PointerInput.Kind.TOUCH : PointerInput.Kind.MOUSE, "pointer");
    }

    static Browser desktop(Path downloads) {
        return new Browser(Drivers.chromium(downloads), false, downloads).countingEffects();
    }

    /** A narrow touch screen that asks for reduced motion. */
    static Browser phone(Path downloads) {
        return new Browser(Drivers.chromium(downloads, "--force-prefers-reduced-motion"), true, downloads)
                .countingEffects();
    }

    /** It has a mouse and a keyboard, and none of the settings, counts and logs that need Chromium's tools. */
    static Browser firefox(Path downloads) {
        return new Browser(Drivers.firefox(), false, downloads);
    }

    static Browser webKit(Path downloads) throws IOException {
        return new Browser(Drivers.webKit(), false, downloads);
    }

    /** Takes some steps in a second window, which shares all with the first as a tab does, and comes back. */
    public void inAnotherTab(String address, Runnable steps) {
        String first = driver.getWindowHandle();
        driver.switchTo().newWindow(WindowType.WINDOW).get(address);
        try {
            steps.run();
        } finally {
            // WebKit's driver dies when a tab is closed.
            driver.get("about:blank");
            driver.switchTo().window(first);
        }
    }

    /** Leaves no room in the storage of the page's site. */
    public void fillStorage() {
        script("""
                for (let size = 1 << 22, key = 0; size >= 1; ) {
                  try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
                }""");
    }

    public void pressTwice(String selector) {
        driver.perform(List.of(pressAndMove(selector, selector)
                .addAction(pointer.createPointerUp(0))
                .addAction(pointer.createPointerDown(0))
                .addAction(pointer.createPointerUp(0))));
    }

    private Browser countingEffects() {
        command("Page.addScriptToEvaluateOnNewDocument", Map.of("source", EFFECT_COUNTER));
        return this;
    }

    private void command(String name, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(name, parameters);
    }

    /** As on a first visit to a site: the usual size, English, and nothing stored. */
    void reset(String site) {
        driver.get("about:blank");
        command(
                "Storage.clearDataForOrigin",
                Map.of("origin", site.replaceFirst("/$", ""), "storageTypes", "local_storage"));
        command("Emulation.setTouchEmulationEnabled", Map.of("enabled", isPhone));
        resize(isPhone ? 390 : 1280, isPhone ? 720 : 800);
        prefer("en-US");
    }

    public void resize(int width, int height) {
        command(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", isPhone));
    }

    /** Sets the browser's own languages, such as {@code ru-RU,en}. */
    public void prefer(String languages) {
        command("Emulation.setUserAgentOverride", Map.of("userAgent", "Chromium", "acceptLanguage", languages));
    }

    public void reload() {
        driver.navigate().refresh();
    }

    public void screenshot(Path file) throws IOException {
        Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
    }

    public void open(String address) {
        // A change of the fragment alone would reload the page only after get() has returned.
        driver.get("about:blank");
        driver.get(address);
    }

    public String address() {
        return driver.getCurrentUrl();
    }

    public void await(String what, BooleanSupplier condition) {
        new WebDriverWait(driver, PATIENCE, POLL)
                .ignoring(StaleElementReferenceException.class)
                .withMessage(() -> what + ", on a page that reads: "
                        + script("return document.body.innerText.replace(/\\s+/g, ' ')"))
                .until(ignored -> condition.getAsBoolean());
    }

    public WebElement find(String selector) {
        await(selector, () -> count(selector) > 0);
        return driver.findElement(By.cssSelector(selector));
    }

    public int count(String selector) {
        return driver.findElements(By.cssSelector(selector)).size();
    }

    public String text(String selector) {
        return String.valueOf(script("return document.querySelector(arguments[0])?.textContent", selector));
    }

    public void awaitText(String selector, String part) {
        await(selector + " to say " + part, () -> text(selector).contains(part));
    }

    /** Waits until exactly these cells, in reading order, match a selector. */
    public void awaitCells(String selector, String names) {
        String list = "return [...document.querySelectorAll(arguments[0])].map((cell) => cell.dataset.cell).join(' ')";
        await(selector + " to be " + names, () -> names.equals(script(list, selector)));
    }

    /** With the mouse or with a finger, whichever this browser has. */
    public void press(String selector) {
        drag(selector, selector);
    }

    public void drag(String from, String to) {
        driver.perform(List.of(pressAndMove(from, to).addAction(pointer.createPointerUp(0))));
    }

    /** A finger's stroke of many small steps, as the browser needs to scroll. */
    void swipeLeft(String from) {
        Rectangle box = find(from).getRect();
        IntFunction<List<?>> finger = left -> List.of(Map.of("x", box.x - left, "y", box.y + box.height / 2));
        command("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", finger.apply(-10)));
        for (int left = 0; left < 100; left += 10) {
            command("Input.dispatchTouchEvent", Map.of("type", "touchMove", "touchPoints", finger.apply(left)));
        }
        command("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    /** Lets go only after some steps. */
    void dragAndHold(String from, String to, Runnable meanwhile) {
        driver.perform(List.of(pressAndMove(from, to)));
        meanwhile.run();
        driver.perform(List.of(new Sequence(pointer, 0).addAction(pointer.createPointerUp(0))));
    }

    /** As when the system takes the mouse away in mid-drag. */
    void cancelPointer() {
        script("dispatchEvent(new PointerEvent('pointercancel', {pointerId: 1}))");
    }

    private Sequence pressAndMove(String from, String to) {
        WebElement source = find(from);
        await(from + " to show", source::isDisplayed);
        script("arguments[0].scrollIntoView({block: 'center', inline: 'nearest'})", source);
        Sequence gesture = new Sequence(pointer, 0).addAction(moveTo(source)).addAction(pointer.createPointerDown(0));
        return to.equals(from) ? gesture : gesture.addAction(moveTo(find(to)));
    }

    private Interaction moveTo(WebElement element) {
        return pointer.createPointerMove(Duration.ZERO, PointerInput.Origin.fromElement(element), 0, 0);
    }

    /** Each is whole in the window and uncovered with the page at its top, and has no text cut off. */
    public void assertInView(String... selectors) {
        for (String selector : selectors) {
            await(selector + " to be in view", () -> Boolean.TRUE.equals(script(IS_IN_VIEW, find(selector))));
        }
    }

    public void paste(String selector, String text) {
        script(
                "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input', {bubbles: true}))",
                find(selector),
                text);
    }

    /** To whatever has the focus. */
    public void type(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    public void tabTo(String selector) {
        find(selector);
        await("the Tab key to reach " + selector, () -> {
            type(Keys.TAB);
            return count(selector + ":focus") > 0;
        });
    }

    /** What a screen reader is told about the focus. */
    public String focused() {
        WebElement element = driver.switchTo().activeElement();
        return element.getAriaRole() + " " + element.getAccessibleName();
    }

    public long effects(String kind) {
        return (Long) script("return effects[arguments[0]]", kind);
    }

    public Object script(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    public String downloaded(String name) throws IOException {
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
