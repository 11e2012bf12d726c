/** The battleship4j engine. Begin at {@link io.github.battleship4j.Battleship}. */
module io.github.battleship4j {
    requires transitive io.github.battleship4j.api;
    requires static org.jspecify;

    exports io.github.battleship4j;
}
