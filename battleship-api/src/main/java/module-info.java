/** The values and interfaces of battleship4j. The module {@code io.github.battleship4j} creates games from them. */
@SuppressWarnings("module") // The module that the last line names is compiled after this one.
module io.github.battleship4j.api {
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports io.github.battleship4j.api;
    exports io.github.battleship4j.api.rule;
    exports io.github.battleship4j.api.internal to
            io.github.battleship4j;
}
