package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * A test of the page in real browsers. All such tests share one server and two browsers, each started at its first
 * use, and each test finds them with nothing stored. A script error fails the test.
 */
@Timeout(240)
public abstract class PageTest {
    private final Map<String, Browser> used = new HashMap<>();
    private Shared shared;

    /** Not before all, so that each test is reported as skipped where there is no browser. */
    @RegisterExtension
    final BeforeEachCallback start = context -> {
        Drivers.requireChromium();
        shared = context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).getOrComputeIfAbsent(Shared.class);
    };

    @AfterEach
    final void thePagesHadNoErrors() {
        List<String> errors = new ArrayList<>();
        for (Browser browser : used.values()) {
            errors.addAll(browser.errors());
            browser.open("about:blank");
        }
        assertThat(errors).isEmpty();
    }

    /** 1280×800, with a mouse and a keyboard. */
    protected final Browser desktop() {
        return browser("desktop", Browser::desktop);
    }

    /** 390×720, with a finger and reduced motion. */
    protected final Browser phone() {
        return browser("phone", Browser::phone);
    }

    /** The start page. */
    protected final String address() {
        return shared.server.address();
    }

    final Client visitor() {
        return new Client(this::address, "");
    }

    final Client.Pair begin(String rules, Object fleet) {
        return visitor().begin(rules, fleet);
    }

    /** Opens a seat's private link. */
    final Browser seated(Browser browser, Client seat) {
        browser.open(address() + "#seat=" + seat.token());
        browser.find(".board");
        return browser;
    }

    static String enemy(String cell) {
        return ".enemy [data-cell=" + cell + "]";
    }

    static String own(String cell) {
        return ".own [data-cell=" + cell + "]";
    }

    /** Stops the server in good order, and afterwards starts it again at the same address. */
    protected final void whileStopped(Runnable steps) throws IOException {
        int port = URI.create(address()).getPort();
        shared.server.close();
        try {
            steps.run();
        } finally {
            shared.start(port);
        }
    }

    private Browser browser(String kind, Function<Path, Browser> start) {
        return used.computeIfAbsent(kind, absent -> {
            Browser browser = shared.browsers.computeIfAbsent(kind, unstarted -> start.apply(shared.folder));
            browser.reset(address());
            return browser;
        });
    }

    /** Closed by JUnit after the last test. */
    static final class Shared implements AutoCloseable {
        private final Path folder = Files.createTempDirectory("battleship-page");
        private final Map<String, Browser> browsers = new HashMap<>();
        private WebServer server;

        Shared() throws IOException {
            start(0);
        }

        private void start(int port) throws IOException {
            server = WebServer.start(
                    new Settings("127.0.0.1", port, folder.resolve("data"), 1000, Duration.ZERO, List.of()));
        }

        @Override
        public void close() throws IOException {
            browsers.values().forEach(Browser::close);
            server.close();
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
