package io.github.battleship4j.views;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Event;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.rules.Ammunition;
import io.github.battleship4j.rules.Charges;
import io.github.battleship4j.rules.Rounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The questions about a record that follow from its other answers. */
public interface DerivedStanding extends Implemented.OfStanding {
    Losses losses(Player owner);

    Notes notes(Player player);

    /** After a move and its rules, but before anyone has sat a turn out. */
    Standing ruledAfter(MoveResult heard);

    @Override
    default List<Event> lastEvents() {
        return eventsSince(History.beforeAutomaticMoves(this).moveCount() - 1);
    }

    @Override
    default List<Event> eventsSince(int moveCount) {
        return Events.since(moveCount, this);
    }

    @Override
    default boolean isOver() {
        return phase() == Phase.FINISHED;
    }

    @Override
    default Optional<Ending> ending() {
        return lastMove().filter(last -> isOver()).map(last -> switch (last.move()
                .kind()) {
            case RESIGN -> Ending.RESIGNED;
            case FORFEIT -> Ending.FORFEITED;
            case FIRE, ABILITY -> {
                if (isDestroyed(Player.FIRST) || isDestroyed(Player.SECOND)) {
                    yield Ending.FLEET_SUNK;
                }
                boolean couldGoOn = hasTurns(firstPlayer())
                        || (!isSolo() && hasTurns(firstPlayer().opponent()));
                yield couldGoOn ? Ending.BY_RULE : Ending.ON_POINTS;
            }
        });
    }

    @Override
    default List<MoveResult> history() {
        List<MoveResult> history = new ArrayList<>(moveCount());
        History.newestFirst(this, history::add);
        Collections.reverse(history);
        return Collections.unmodifiableList(history);
    }

    @Override
    default Optional<ShotResult> lastShot() {
        Optional<MoveResult> last = lastMove();
        if (last.isEmpty()) {
            return Optional.empty();
        }
        if (AddedRules.isAutomatic(last.get().move(), rules())) {
            return previous().orElseThrow().lastShot();
        }
        List<ShotResult> shots = last.get().shots();
        return shots.isEmpty() ? Optional.empty() : Optional.of(shots.get(shots.size() - 1));
    }

    @Override
    default List<Ability> abilitiesLeft(Player player) {
        return Charges.left(rules().side(player), this, player);
    }

    @Override
    default OptionalInt shotsLeft(Player player) {
        return Ammunition.left(this, player);
    }

    @Override
    default int hitCount(Player owner) {
        return losses(owner).hits();
    }

    @Override
    default List<ShipClass> sunk(Player owner) {
        return losses(owner).sunkClasses();
    }

    @Override
    default boolean isDestroyed(Player owner) {
        return losses(owner).isTotal();
    }

    @Override
    default int counter(Player player, String name) {
        return notes(player).counters().get(name, 0);
    }

    @Override
    default Map<String, Integer> counters(Player player) {
        return notes(player).shownCounters();
    }

    @Override
    default GameView spectatorView() {
        return new SpectatorView((DerivedStanding) Rounds.seenBy(firstPlayer().opponent(), this));
    }
}
