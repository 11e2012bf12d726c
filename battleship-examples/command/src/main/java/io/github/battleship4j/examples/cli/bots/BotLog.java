package io.github.battleship4j.examples.cli.bots;

import io.github.battleship4j.examples.cli.io.Terminal;

/** Hears what passes between the referee and a program. Any thread may call it. */
public interface BotLog {
    default void sent(String line) {}

    default void received(String line) {}

    /** Hears a line of the program's standard error. */
    void remarked(String line);

    void faulted(String reason);

    /** {@return a log that tells a program's remarks and faults on standard error} */
    static BotLog on(Terminal terminal, String name) {
        return new BotLog() {
            @Override
            public void remarked(String line) {
                terminal.message(name + ": " + line.replace('\t', ' '));
            }

            @Override
            public void faulted(String reason) {
                terminal.tell("fault.told", name, reason);
            }
        };
    }
}
