package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Starts the headless browsers that are on the PATH, each with a profile of its own. */
final class Drivers {
    private static final Optional<File> CHROMIUM = onPath("chromium").or(() -> onPath("chromium-browser"));
    private static final Optional<File> CHROMEDRIVER = onPath("chromedriver");
    private static final Optional<File> FIREFOX = onPath("firefox-esr").or(() -> onPath("firefox"));
    private static final Optional<File> GECKODRIVER = onPath("geckodriver");

    /** Selenium warns that it has no DevTools bindings for this Chromium; the tests use none. */
    private static final Logger DEVTOOLS_LOG = Logger.getLogger("org.openqa.selenium.devtools");

    private Drivers() {}

    /** Skips the test without something that it needs, or fails it where BATTLESHIP_REQUIRE_BROWSER is set. */
    static void require(boolean found, String reason) {
        assumeTrue(found || System.getenv("BATTLESHIP_REQUIRE_BROWSER") != null, reason);
        assertThat(found).as(reason).isTrue();
    }

    static void requireChromium() {
        require(CHROMIUM.isPresent() && CHROMEDRIVER.isPresent(), "chromium and chromedriver must be on the PATH");
    }

    static ChromeDriver chromium(Path downloads, String... arguments) {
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
                        "--window-size=1400,1000")
                .addArguments(arguments)
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(CHROMEDRIVER.orElseThrow())
                        .build(),
                options);
    }

    static FirefoxDriver firefox() {
        require(FIREFOX.isPresent() && GECKODRIVER.isPresent(), "firefox and geckodriver must be on the PATH");
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(FIREFOX.orElseThrow().toPath())
                .addArguments("--headless", "--width=1280", "--height=900")
                .addPreference("intl.accept_languages", "en-US")
                .addPreference("network.captive-portal-service.enabled", false)
                .addPreference("network.connectivity-service.enabled", false);
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(GECKODRIVER.orElseThrow())
                        .build(),
                options);
    }

    /** Debian's WebKitGTK has no headless mode, so it gets a display of its own. */
    static RemoteWebDriver webKit() throws IOException {
        Optional<File> driver = onPath("WebKitWebDriver");
        Optional<File> display = onPath("xvfb-run");
        require(driver.isPresent() && display.isPresent(), "WebKitWebDriver and xvfb-run must be on the PATH");
        int port = PortProber.findFreePort();
        Process process = new ProcessBuilder(
                        display.orElseThrow().getPath(),
                        "--auto-servernum",
                        driver.orElseThrow().getPath(),
                        "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        // The script takes its display down once the driver has gone.
        Runnable stop = () -> process.children().forEach(ProcessHandle::destroy);
        try {
            PortProber.waitForPortUp(port, 30, TimeUnit.SECONDS);
            return new RemoteWebDriver(
                    URI.create("http://127.0.0.1:" + port).toURL(),
                    new ImmutableCapabilities("browserName", "MiniBrowser"),
                    false) {
                @Override
                public void quit() {
                    try {
                        super.quit();
                    } finally {
                        stop.run();
                    }
                }
            };
        } catch (RuntimeException failed) {
            stop.run();
            throw failed;
        }
    }

    private static Optional<File> onPath(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
