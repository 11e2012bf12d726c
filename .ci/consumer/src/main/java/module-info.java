module consumer {
    requires io.github.battleship4j;
}
