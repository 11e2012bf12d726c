package io.github.battleship4j.notation.text;

import static io.github.battleship4j.api.Player.FIRST;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What may stand before the colon of a line.
 *
 * @param seat whether a player's number follows the name
 * @param words the words that its value may hold, by which a title or a name that may mean this rule is known
 */
public record Key(String name, Seat seat, List<String> words) {
    public enum Seat {
        NEVER,
        OPTIONAL,
        ALWAYS
    }

    public static final String MIRRORED = "mirrored";
    public static final String UNLIMITED = "unlimited";
    public static final String TURNABLE = "turnable";
    public static final String FROM = "from";

    public static final Key FORMAT = plain("format");
    public static final Key TITLE = plain("title");
    public static final Key BASE = plain("base");
    public static final Key BOARD = plain("board");
    public static final Key LETTERS = plain("letters");
    public static final Key ISLANDS = plain("islands");
    public static final Key SHIPS = new Key("ships", Seat.OPTIONAL, List.of(MIRRORED));
    public static final Key ADD_SHIPS = new Key("add-ships", Seat.OPTIONAL);

    /** Alone it gives a number of mines; with a player it gives their cells, and is then {@link #MINE_CELLS}. */
    public static final Key MINES = new Key("mines", Seat.OPTIONAL);

    public static final Key ABILITIES = new Key(
            "abilities", Seat.OPTIONAL, joined(Words.of(Ability.Kind.values()), List.of(UNLIMITED, TURNABLE, FROM)));
    public static final Key ADD_ABILITIES = new Key("add-abilities", Seat.OPTIONAL);
    public static final Key CLASS_SHOTS = new Key("class-shots", Seat.OPTIONAL);
    public static final Key POINTS = new Key("points", Seat.OPTIONAL);

    /** Another name for {@link #MINES}, which nobody can take for a list of cells. */
    public static final Key MINE_COUNT = new Key("mine-count", Seat.OPTIONAL);

    public static final Key FIRST = plain("first");
    public static final Key SOLO = plain("solo");
    public static final Key FLEET = new Key("fleet", Seat.ALWAYS);
    public static final Key PLACING = new Key("placing", Seat.ALWAYS);
    public static final Key MINE_CELLS = new Key("mines", Seat.ALWAYS);

    public static final Key EXTRAS = new Key("extras", Seat.ALWAYS);
    /** In a saved game or a view. It is in neither list below, since a title may begin with a word like it. */
    public static final Key TAG = plain("tag");

    public static final Key VIEW = plain("view");
    public static final Key ENEMY_READY = plain("enemy-ready");

    public static final Key READY = new Key("ready", Seat.ALWAYS);
    /** In a view that does not show the first move of this round. */
    public static final Key ROUND = plain("round");

    public static final String OPEN = "open";

    public static final Key ROWS = plain("rows");
    public static final Key COLUMNS = plain("columns");
    public static final Key GIVEN = plain("given");

    /** What a saved game has besides its rules. */
    public static final List<Key> OF_GAME = List.of(FIRST, SOLO, FLEET, PLACING, MINE_CELLS, EXTRAS);

    public static final List<Key> OF_VIEW = joined(OF_GAME, List.of(VIEW, ENEMY_READY, READY, ROUND));

    public Key(String name, Seat seat) {
        this(name, seat, List.of());
    }

    public static Key plain(String name) {
        return new Key(name, Seat.NEVER);
    }

    public static <T> List<T> joined(List<T> first, List<T> more) {
        List<T> all = new ArrayList<>(first);
        all.addAll(more);
        return List.copyOf(all);
    }

    public static List<String> namesOf(List<Key> keys) {
        return keys.stream().map(Key::name).distinct().collect(Collectors.toList());
    }

    boolean isRepeatable() {
        return equals(ADD_SHIPS) || equals(ADD_ABILITIES) || equals(GIVEN) || equals(TAG);
    }

    /** Whether the value may go on below its line, as a drawing. */
    boolean takesDrawing() {
        return List.of(ADD_SHIPS, ADD_ABILITIES, GIVEN, SHIPS, ABILITIES, FLEET, PLACING)
                .contains(this);
    }

    public String line(Object value) {
        return name + ": " + value + "\n";
    }

    public String line(Optional<Player> player, Object value) {
        return spelt(player) + ": " + value + "\n";
    }

    public String spelt(Optional<Player> player) {
        return name + player.map(owner -> " " + owner.number()).orElse("");
    }
}
