package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs axe-core, which {@code npm ci} installs, with all its usual rules on what a browser shows. */
public final class Axe {
    private static final Path SCRIPT =
            Path.of(System.getProperty("project.root"), "battleship-examples/node_modules/axe-core/axe.min.js");

    private static final String RUN = """
            ;return axe.run().then(({violations}) =>
                violations.flatMap(({id, nodes}) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`)));
            """;

    private Axe() {}

    /** Waits for the selector, which tells that the screen is there. */
    public static void assertAccessible(Browser browser, String selector) throws IOException {
        Drivers.require(Files.exists(SCRIPT), "axe-core must be installed, by npm ci in battleship-examples");
        browser.find(selector);
        assertThat((List<?>) browser.script(Files.readString(SCRIPT) + RUN))
                .as(selector)
                .isEmpty();
    }
}
