package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;

import io.github.battleship4j.api.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What may stand before the colon of a line.
 *
 * @param seat whether a player's number follows the name
 */
record Key(String name, Seat seat) {
    enum Seat {
        NEVER,
        OPTIONAL,
        ALWAYS
    }

    static final Key FORMAT = plain("format");
    static final Key TITLE = plain("title");
    static final Key BASE = plain("base");
    static final Key BOARD = plain("board");
    static final Key LETTERS = plain("letters");
    static final Key ISLANDS = plain("islands");
    static final Key SHIPS = new Key("ships", Seat.OPTIONAL);
    static final Key ADD_SHIPS = new Key("add-ships", Seat.OPTIONAL);

    /** Alone it gives a number of mines; with a player it gives their cells, and is then {@link #MINE_CELLS}. */
    static final Key MINES = new Key("mines", Seat.OPTIONAL);

    static final Key ABILITIES = new Key("abilities", Seat.OPTIONAL);
    static final Key ADD_ABILITIES = new Key("add-abilities", Seat.OPTIONAL);
    static final Key CLASS_SHOTS = new Key("class-shots", Seat.OPTIONAL);
    static final Key POINTS = new Key("points", Seat.OPTIONAL);

    /** Another name for {@link #MINES}, which nobody can take for a list of cells. */
    static final Key MINE_COUNT = new Key("mine-count", Seat.OPTIONAL);

    static final Key FIRST = plain("first");
    static final Key SOLO = plain("solo");
    static final Key FLEET = new Key("fleet", Seat.ALWAYS);
    static final Key PLACING = new Key("placing", Seat.ALWAYS);
    static final Key MINE_CELLS = new Key("mines", Seat.ALWAYS);

    static final Key VIEW = plain("view");
    static final Key ENEMY_READY = plain("enemy-ready");

    static final Key READY = new Key("ready", Seat.ALWAYS);
    static final Key ROWS = plain("rows");
    static final Key COLUMNS = plain("columns");
    static final Key GIVEN = plain("given");

    static final List<Key> OF_RULES = joined(
            List.of(
                    FORMAT,
                    TITLE,
                    BASE,
                    BOARD,
                    LETTERS,
                    ISLANDS,
                    SHIPS,
                    ADD_SHIPS,
                    MINES,
                    MINE_COUNT,
                    ABILITIES,
                    ADD_ABILITIES,
                    CLASS_SHOTS,
                    POINTS),
            RuleTable.ROWS.stream().map(Rule::key).collect(Collectors.toList()));
    static final List<Key> OF_GAME = joined(OF_RULES, List.of(FIRST, SOLO, FLEET, PLACING, MINE_CELLS));
    static final List<Key> OF_VIEW = joined(OF_GAME, List.of(VIEW, ENEMY_READY, READY));

    static final List<Key> OF_PUZZLE = joined(OF_RULES, List.of(ROWS, COLUMNS, GIVEN));

    static Key plain(String name) {
        return new Key(name, Seat.NEVER);
    }

    static List<Key> joined(List<Key> keys, List<Key> more) {
        List<Key> all = new ArrayList<>(keys);
        all.addAll(more);
        return List.copyOf(all);
    }

    static List<String> namesOf(List<Key> keys) {
        return keys.stream().map(Key::name).distinct().collect(Collectors.toList());
    }

    boolean isRepeatable() {
        return equals(ADD_SHIPS) || equals(ADD_ABILITIES) || equals(GIVEN);
    }

    /** Whether the value may go on below its line, as a drawing. */
    boolean takesDrawing() {
        return isRepeatable() || List.of(SHIPS, ABILITIES, FLEET, PLACING).contains(this);
    }

    String line(Object value) {
        return name + ": " + value + "\n";
    }

    String line(Optional<Player> player, Object value) {
        return spelt(player) + ": " + value + "\n";
    }

    String spelt(Optional<Player> player) {
        return name + player.map(owner -> " " + owner.number()).orElse("");
    }
}
