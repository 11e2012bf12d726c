package io.github.battleship4j.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import java.util.function.ToIntFunction;

/** Several shots a turn: a fixed number, or one that goes by the fleets. */
public record Volleys(Shots shots, Side side) implements TurnRule {
    @Override
    public String key() {
        return "shots";
    }

    /** It follows "Each player" or "Player 1". */
    @Override
    public Message explain() {
        return switch (shots.kind()) {
            case FIXED -> Message.of("explain.shots", "fires {count:words} shot{count:s} a turn", shots.count());
            case PER_SHIP -> Message.of("explain.per-ship", "fires a shot for each own ship afloat");
            case PER_DECK -> Message.of("explain.per-deck", "fires a shot for each own deck that is not hit");
            case LARGEST_SHIP ->
                Message.of("explain.largest-ship", "fires a shot for each deck of their largest ship afloat");
            case PER_CLASS ->
                Message.of(
                        "explain.per-class",
                        "fires a volley of {byClass} that they have afloat",
                        Phrases.byClass(side, ShipClass::shots));
            case PER_ENEMY_SHIP -> Message.of("explain.per-enemy-ship", "fires a shot for each enemy ship afloat");
        };
    }

    @Override
    public int shots(Standing now, int usual) {
        Player owner = now.turn();
        Standing then = Rounds.start(now, owner);
        int due = switch (shots.kind()) {
            case FIXED -> shots.count();
            case PER_SHIP -> side.shipCount() - then.sunk(owner).size();
            case PER_DECK -> sum(ShipClass::size) - then.hitCount(owner);
            case LARGEST_SHIP ->
                side.ships().stream()
                        .filter(ships -> isAfloat(ships, then, owner))
                        .mapToInt(ShipClass::size)
                        .max()
                        .orElse(0);
            case PER_CLASS ->
                sum(ShipClass::shots)
                        - then.sunk(owner).stream().mapToInt(ShipClass::shots).sum();
            case PER_ENEMY_SHIP ->
                now.rules().side(owner.opponent()).shipCount()
                        - then.sunk(owner.opponent()).size();
        };
        return Math.max(due, 1);
    }

    private int sum(ToIntFunction<ShipClass> ofOne) {
        return side.ships().stream()
                .mapToInt(ships -> ships.count() * ofOne.applyAsInt(ships))
                .sum();
    }

    static boolean isAfloat(ShipClass ships, Standing now, Player owner) {
        return now.sunk(owner).stream()
                        .filter(sunk -> sunk.name().equals(ships.name()))
                        .count()
                < ships.count();
    }

    /** Playing solo against paper, the shooter may have lost ships that the game knows nothing of. */
    @Override
    public boolean waives(Violation.Kind refusal, Move move, Standing before) {
        return refusal == Violation.Kind.WRONG_SHOT_COUNT
                && before.isSolo()
                && shots.kind() != Shots.Kind.FIXED
                && shots.kind() != Shots.Kind.PER_ENEMY_SHIP
                && move.cells().size() < before.shotsThisTurn();
    }
}
