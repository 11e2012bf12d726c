/** The values and interfaces of battleship4j. The module {@code io.github.battleship4j} creates games from them. */
module io.github.battleship4j.api {
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports io.github.battleship4j.api;
}
