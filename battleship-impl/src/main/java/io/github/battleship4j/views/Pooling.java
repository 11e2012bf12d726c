package io.github.battleship4j.views;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.rules.AbilityAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Adds the answers of a volley up to totals. */
public final class Pooling {
    private Pooling() {}

    /** An added action is answered shot by shot, since nobody else could know which cells its totals were about. */
    public static boolean applies(Move move, RuleSet rules) {
        return rules.volleyAnswer() == VolleyAnswer.TOTALS
                && AddedRules.actionOf(move, rules).isEmpty();
    }

    /** The cells that a move shoots for the first time. */
    public static List<Cell> cellsOf(Move move, Standing before) {
        List<Cell> cells = new ArrayList<>(AbilityAction.reached(move, before));
        cells.removeIf(cell -> before.isShot(move.player().opponent(), cell));
        return cells;
    }

    /** Drops which shot got which answer, and the order of the shots with it. Notes are added up too. */
    public static MoveResult of(MoveResult reply, Standing before) {
        RuleSet rules = before.rules();
        List<ShotResult> shots = reply.shots();

        List<String> hitNames = new ArrayList<>();
        List<String> sunkNames = new ArrayList<>();
        List<List<Cell>> outlines = new ArrayList<>();
        MoveResult noted = reply;
        for (ShotResult shot : shots) {

            if (rules.reveal() == Reveal.NAME_ON_HIT) {
                shot.shipName().ifPresent(hitNames::add);
            }
            if (shot.outcome() == Outcome.SUNK) {
                shot.shipName().ifPresent(sunkNames::add);
            }
            if (!shot.shipCells().isEmpty()) {
                outlines.add(shot.shipCells());
            }
            ShotResult told = shot.outcome() == Outcome.UNTOLD ? shot.withNote("untold", 1) : shot;
            for (Map.Entry<String, Integer> note : told.notes().entrySet()) {
                noted = noted.withNote(note.getKey(), noted.notes().getOrDefault(note.getKey(), 0) + note.getValue());
            }
        }
        Side side = rules.side(reply.move().player().opponent());
        return noted.withTotals(Totals.of(cellsOf(reply.move(), before), count(shots, ShotResult::isHit))
                .withMines(count(shots, shot -> shot.outcome() == Outcome.MINE))
                .withNearMisses(count(shots, ShotResult::isNear))
                .withSunk(count(shots, shot -> shot.outcome() == Outcome.SUNK))
                .withHitNames(inOrderOfClasses(hitNames, side))
                .withSunkNames(inOrderOfClasses(sunkNames, side))
                .withOutlines(outlines));
    }

    private static int count(List<ShotResult> shots, Predicate<ShotResult> counts) {
        return (int) shots.stream().filter(counts).count();
    }

    /** Spelled as in the rules, and without those of no class. */
    public static List<String> inOrderOfClasses(List<String> names, Side side) {
        List<String> ordered = new ArrayList<>();
        for (ShipClass ships : side.ships()) {
            for (String name : names) {
                if (ships.name().equalsIgnoreCase(name)) {
                    ordered.add(ships.name());
                }
            }
        }
        return ordered;
    }
}
