package io.github.battleship4j.api;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** One reason why rules, a fleet, a move or an answer is refused. It never tells anything that is hidden. */
@Value.Immutable
@ValueStyle
public abstract class Violation {
    /** The reasons, for a program to tell apart. */
    public enum Kind {
        /** A number is beyond what is possible, or beyond the {@link Limits}. */
        OUT_OF_RANGE,
        /** A name is empty, too long or not visible, or a word cannot name the columns. */
        BAD_NAME,
        /** Two classes of ship, or two abilities, of one side share a name. */
        DUPLICATE_NAME,
        /** The rules give more than one shot a turn, and also another shot after a hit. */
        VOLLEY_NEEDS_PASS,
        /** The shots of a turn go by the ships afloat, but the rules keep sinkings secret. */
        SHOT_PER_SHIP_NEEDS_SINKINGS,
        /** The rules have a vital cell, and also keep sinkings secret. */
        VITAL_CELL_NEEDS_SINKINGS,
        /** A ship, a mine, an island or a target is beyond the board. */
        OFF_BOARD,
        /** A ship, a mine or a shot is on an island. */
        ON_ISLAND,
        /** Two ships or mines share a cell. */
        OVERLAP,
        /** Two ships or mines are closer than the rules allow. */
        TOUCHING,
        /** A ship has a shape that no class has, or that its named class has not. */
        WRONG_SHAPE,
        /** A ship names a class that the side does not have. */
        UNKNOWN_SHIP,
        /** A ship's shape leaves open which cell is vital, and it does not say. */
        VITAL_CELL_UNCLEAR,
        /** A class has too few ships. */
        SHIP_MISSING,
        /** A class has too many ships. */
        SHIP_EXTRA,
        /** There are too few mines. */
        MINE_MISSING,
        /** There are too many mines. */
        MINE_EXTRA,
        /** It is proved that no fleet fits the board, or that none completes the partial one. */
        NO_FLEET_FITS,
        /** The game is not in the phase for this. */
        WRONG_PHASE,
        /** It is the other player's turn. */
        OUT_OF_TURN,
        /** The player has shot this cell before. */
        ALREADY_SHOT,
        /** A volley has the same cell twice. */
        REPEATED_IN_VOLLEY,
        /** A volley has more or fewer shots than the turn gives. */
        WRONG_SHOT_COUNT,
        /** The player has no ability of this name. */
        UNKNOWN_ABILITY,
        /** The ability is used up, or was lost with its ship. */
        NO_CHARGES,
        /** A strike covers no cell that could still be shot. */
        NOTHING_TO_STRIKE,
        /** No move has been made. */
        NOTHING_TO_UNDO,
        /** The game has as many moves as the {@link Limits} allow. */
        TOO_MANY_MOVES,
        /** A sheet was asked to answer its own player's move, or was given answers for the opponent's. */
        WRONG_PLAYER,
        /** An answer is not of a form that the rules allow here. */
        BAD_ANSWER,
        /** No fleet could have given all the answers. */
        IMPOSSIBLE_ANSWERS,
        /** Two rules exclude each other in a way that has no kind of its own; the message gives the cure. */
        CONTRADICTORY_RULES,
        /** A ship lies closer to the frame than the {@link Edge} rule allows. */
        ON_EDGE,
        /** A move turns an ability that is not turnable. */
        NOT_TURNABLE,
        /** A puzzle's tallies do not suit its board or its fleet. The name says which: {@code rows} or {@code columns}. */
        BAD_TALLY,
        /** A puzzle's given cannot be where it is, or contradicts another. */
        BAD_GIVEN,
        /** A puzzle has more than one solution, so there is no telling what is right. */
        SEVERAL_SOLUTIONS,
        /** A fleet lacks an extra that an added rule asks for. */
        EXTRA_MISSING,
        /** An added rule forbids it. */
        FORBIDDEN,
        /** Another move is {@linkplain GameState#demand demanded} first. */
        MOVE_DEMANDED,
        /** An added rule threw an exception or returned nonsense. The name is its key, and the exception's cause says more. */
        BROKEN_RULE,
        /** A kind that a later version wrote as plain data, and this one does not know. */
        OTHER
    }

    Violation() {}

    /**
     * {@return a reason that concerns no particular cell or name}
     *
     * @param kind which reason
     * @param message what is wrong and what would be right
     */
    public static Violation of(Kind kind, String message) {
        return ImmutableViolation.create(kind, message, Message.ofText(message), List.of(), Optional.empty());
    }

    /**
     * {@return a reason that can be translated}
     *
     * @param kind which reason
     * @param message what is wrong and what would be right
     */
    public static Violation of(Kind kind, Message message) {
        return ImmutableViolation.create(kind, message.text(), message, List.of(), Optional.empty());
    }

    /** {@return which reason this is} */
    public abstract Kind kind();

    /** {@return what is wrong and what would be right, in English and the agreed letters; the wording may change} */
    public abstract String message();

    /** {@return the same message as a key and arguments} */
    @Value.Auxiliary
    public abstract Message translatable();

    /** {@return the cells concerned, in reading order, for a screen to highlight} */
    public abstract List<Cell> cells();

    /** {@return the class of ship, the ability or the rule concerned, if there is one} */
    public abstract Optional<String> name();

    /**
     * {@return this reason about these cells}
     *
     * @param cells in any order
     */
    public final Violation withCells(Collection<Cell> cells) {
        return ImmutableViolation.copyOf(this).replaceCells(Cell.sorted(cells));
    }

    /**
     * {@return this reason about a class of ship or an ability}
     *
     * @param name what the rules or the move call it
     */
    public final Violation withName(String name) {
        return ImmutableViolation.copyOf(this).replaceName(Optional.of(name));
    }

    @Override
    public final String toString() {
        return kind() + ": " + message();
    }
}
