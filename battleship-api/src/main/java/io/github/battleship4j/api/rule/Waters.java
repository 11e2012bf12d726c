package io.github.battleship4j.api.rule;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.internal.Implemented;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One player's secret while a move is answered: the fleet, its damage, and what rules have noted. Only the {@link #reply}
 * becomes public. Each change returns other waters.
 */
public sealed interface Waters permits Implemented.OfWaters {
    /** {@return whose waters these are} */
    Player owner();

    /** {@return what both players knew before the move} */
    Standing standing();

    /** {@return the ships and mines where they lie now, with names and vital cells filled in} */
    Fleet fleet();

    /**
     * {@return these waters with ships or mines moved} The damage stays where it is; move it by {@link #withShot}.
     *
     * @param fleet on the water, with nothing overlapping, and every ship of one of the owner's classes
     */
    Waters withFleet(Fleet fleet);

    /**
     * {@return the ship that lies on a cell, if there is one}
     *
     * @param cell a cell of the board
     */
    Optional<Ship> shipAt(Cell cell);

    /**
     * {@return whether a cell holds a deck that no {@linkplain ShotRule#hides rule hides} from scans}
     *
     * @param cell a cell of the board
     */
    boolean isVisible(Cell cell);

    /**
     * {@return every reason why the rules of placing would not let the owner's pieces lie so}
     *
     * @param fleet usually the {@link #fleet} with a ship moved
     */
    List<Violation> check(Fleet fleet);

    /**
     * {@return whether a shot has taken effect on a cell, so that a deck there is hit and a mine spent}
     *
     * @param cell a cell of the board
     */
    boolean isShot(Cell cell);

    /**
     * {@return these waters with a cell shot, or as if it never had been} Nobody is told. A wreck cannot be mended.
     *
     * @param cell a cell of the board
     * @param isShot what {@link #isShot} is to say
     */
    Waters withShot(Cell cell, boolean isShot);

    /**
     * {@return whether a ship has been answered as sunk}
     *
     * @param ship one of the {@link #fleet}
     */
    boolean isSunk(Ship ship);

    /**
     * {@return a secret counter, which is 0 until it is set}
     *
     * @param name as it was set
     */
    int counter(String name);

    /**
     * {@return these waters with a secret counter set}
     *
     * @param name usually the rule's key. The owner sees it in {@link PlayerView#secretCounters}, unless it starts with a
     *     dot.
     * @param value any number
     */
    Waters withCounter(String name, int value);

    /**
     * {@return a secret list of cells, which is empty until it is set}
     *
     * @param name as it was set
     */
    List<Cell> cells(String name);

    /**
     * {@return these waters with a secret list of cells set}
     *
     * @param name usually the rule's key
     * @param cells any
     */
    Waters withCells(String name, List<Cell> cells);

    /**
     * {@return these waters after a shot, answered under every {@link ShotRule}}
     *
     * @param cell a cell of the water
     */
    Waters shoot(Cell cell);

    /**
     * {@return these waters with one more answer in the reply} It has the name and the cells of the ship there, where the
     * rules tell them. It does no damage, except that {@link Outcome#SUNK} sinks the ship.
     *
     * @param cell a cell of the water
     * @param outcome what is said, true or not; {@link Outcome#SUNK} only of a ship afloat
     */
    Waters answer(Cell cell, Outcome outcome);

    /** {@return the last shot of the {@link #reply}, which must have one} */
    default ShotResult lastAnswer() {
        return reply().shots().get(reply().shots().size() - 1);
    }

    /**
     * {@return these waters with another last shot in the reply}
     *
     * @param answer usually the {@link #lastAnswer} with a note
     */
    default Waters withLastAnswer(ShotResult answer) {
        List<ShotResult> shots = new ArrayList<>(reply().shots());
        shots.set(shots.size() - 1, answer);
        return withReply(reply().withShots(shots));
    }

    /** {@return the move, with what has been answered so far} */
    MoveResult reply();

    /**
     * {@return these waters with another reply}
     *
     * @param reply to the same move
     */
    Waters withReply(MoveResult reply);
}
