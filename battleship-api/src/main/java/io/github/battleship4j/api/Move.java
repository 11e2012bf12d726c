package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.HostText;
import io.github.battleship4j.api.rule.Action;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** What a player does in a turn. It names its player, so that it cannot be applied for the wrong one. */
@Value.Immutable
@ValueStyle
public abstract class Move {
    /** The kinds of move. */
    public enum Kind {
        /** One shot or a volley. */
        FIRE,
        /** The use of an {@link Ability}, or of an {@link Action} that a rule adds. */
        ABILITY,
        /** Giving up, which either player may do at any time during play. */
        RESIGN,
        /** A loss that the host declares, as for running out of time or leaving. It may come while fleets are placed. */
        FORFEIT;

        /** {@return whether such a move ends the game by itself, with no cell and no answer} */
        public boolean ends() {
            return this == RESIGN || this == FORFEIT;
        }
    }

    private static final int MOST_SIDES = 6;

    Move() {}

    /**
     * {@return one shot or a volley}
     *
     * @param player who shoots
     * @param cells the targets, in the order in which they are answered
     */
    public static Move fire(Player player, Cell... cells) {
        return cells.length == 1 ? SharedShots.move(player, cells[0]) : fire(player, List.of(cells));
    }

    /**
     * {@return one shot or a volley}
     *
     * @param player who shoots
     * @param cells the targets, in the order in which they are answered
     */
    public static Move fire(Player player, List<Cell> cells) {
        return cells.size() == 1
                ? SharedShots.move(player, cells.get(0))
                : ImmutableMove.create(player, Kind.FIRE, List.copyOf(cells), Optional.empty(), 0, Optional.empty());
    }

    /**
     * {@return the use of an ability}
     *
     * @param player who uses it
     * @param ability its name, in any case
     * @param aim any cell of the board, shot or not
     */
    public static Move use(Player player, String ability, Cell aim) {
        return use(player, ability, aim, 0);
    }

    /**
     * {@return the use of a {@linkplain Ability#isTurnable turnable} ability}
     *
     * @param player who uses it
     * @param ability its name, in any case
     * @param aim any cell of the board, shot or not
     * @param quarterTurns how far its area is turned clockwise round the aim, from 0 to 3
     */
    public static Move use(Player player, String ability, Cell aim, int quarterTurns) {
        return ImmutableMove.create(
                player,
                Kind.ABILITY,
                List.of(aim),
                Optional.of(Require.name(ability)),
                Require.turns(quarterTurns, MOST_SIDES),
                Optional.empty());
    }

    /**
     * {@return the use of an {@link Action} that names any number of cells}
     *
     * @param player who uses it
     * @param action its key, in any case
     * @param cells as many as it asks for
     */
    public static Move use(Player player, String action, List<Cell> cells) {
        return ImmutableMove.create(
                player, Kind.ABILITY, List.copyOf(cells), Optional.of(Require.name(action)), 0, Optional.empty());
    }

    /**
     * {@return a resignation}
     *
     * @param player who gives up
     */
    public static Move resign(Player player) {
        return ImmutableMove.create(player, Kind.RESIGN, List.of(), Optional.empty(), 0, Optional.empty());
    }

    /**
     * {@return a forfeit, which is the host's to play}
     *
     * @param player who loses by it
     */
    public static Move forfeit(Player player) {
        return forfeit(player, "");
    }

    /**
     * {@return a forfeit with its reason, which both players see}
     *
     * @param player who loses by it
     * @param reason one visible line of at most {@link Limits#TEXT_LENGTH} characters; an empty one is none
     */
    public static Move forfeit(Player player, String reason) {
        return ImmutableMove.create(
                player,
                Kind.FORFEIT,
                List.of(),
                Optional.empty(),
                0,
                Optional.of(HostText.checked(reason)).filter(text -> !text.isEmpty()));
    }

    /** {@return who moves} */
    public abstract Player player();

    /** {@return whether the player fires, uses an ability, resigns or forfeits} */
    public abstract Kind kind();

    /** {@return the targets of a volley, the one cell that an ability is aimed at, those that an action names, or none for a resignation or a forfeit} */
    public abstract List<Cell> cells();

    /** {@return the name of the ability or the key of the action, if one is used} */
    public abstract Optional<String> ability();

    /** {@return how far an ability's area is turned clockwise, from 0 to 3; 0 for any other move} */
    public abstract int quarterTurns();

    /** {@return why the host declared a forfeit, if it said} */
    public abstract Optional<String> reason();

    /** Its place among the shared single shots, or -1. */
    @Value.Derived
    @Value.Auxiliary
    int sharedAt() {
        return kind() == Kind.FIRE && cells().size() == 1 ? SharedShots.placeOf(player(), cells().get(0)) : -1;
    }
}
