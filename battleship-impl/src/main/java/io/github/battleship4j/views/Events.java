package io.github.battleship4j.views;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Event;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.rules.Charges;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Tells what one move did, by the public record alone. */
final class Events {
    private final DerivedStanding before;
    private final Standing after;
    private final MoveResult heard;

    private Events(Standing after) {
        this.after = after;
        before = (DerivedStanding) after.previous().orElseThrow();
        heard = after.lastMove().orElseThrow();
    }

    static List<Event> since(int moveCount, Standing now) {
        Deque<Standing> later = new ArrayDeque<>();
        for (Standing then = now;
                then.moveCount() > Math.max(moveCount, 0);
                then = then.previous().orElseThrow()) {
            later.push(then);
        }
        List<Event> events = new ArrayList<>();
        later.forEach(then -> new Events(then).addTo(events));
        return List.copyOf(events);
    }

    private void addTo(List<Event> events) {
        Player mover = heard.move().player();
        events.add(event(Event.Kind.MOVE, mover, heard.move().ability()));
        for (ShotResult shot : heard.shots()) {
            events.add(
                    new Event(Event.Kind.SHOT, shot.shooter(), after.moveCount(), Optional.of(shot), Optional.empty()));
        }
        for (Player owner : Player.values()) {
            for (Ability ability : before.abilitiesLeft(owner)) {
                if (Charges.isLost(ability, after, owner)) {
                    events.add(event(Event.Kind.ABILITY_LOST, owner, Optional.of(ability.name())));
                }
            }
        }
        if (after.isOver()) {
            events.add(event(
                    after.winner().isPresent() ? Event.Kind.WON : Event.Kind.DRAWN,
                    after.winner().orElse(mover),
                    Optional.empty()));
            return;
        }
        // Turns owed are dropped, and not sat out, once only one player can move.
        boolean bothMove = !after.isSolo() && after.hasTurns(mover) && after.hasTurns(mover.opponent());
        int skipped = bothMove ? addTurnsOwed(events, mover) : 0;
        if (after.turn() != mover || after.demand().isPresent() || skipped > 0) {
            events.add(event(Event.Kind.TURN, after.turn(), after.demand()));
        }
    }

    /** Returns how many were sat out. */
    private int addTurnsOwed(List<Event> events, Player mover) {
        Standing ruled = before.ruledAfter(heard);
        int skipped = 0;
        for (Player player : List.of(mover, mover.opponent())) {
            for (int turn = before.turnsOwed(player); turn < ruled.turnsOwed(player); turn++) {
                events.add(event(Event.Kind.TURN_LOST, player, Optional.empty()));
            }
            skipped += ruled.turnsOwed(player) - after.turnsOwed(player);
        }
        for (int turn = 0; turn < skipped; turn++) {
            events.add(event(
                    Event.Kind.TURN_SKIPPED,
                    turn % 2 == 0 ? ruled.turn() : ruled.turn().opponent(),
                    Optional.empty()));
        }
        return skipped;
    }

    private Event event(Event.Kind kind, Player player, Optional<String> name) {
        return new Event(kind, player, after.moveCount(), Optional.empty(), name);
    }
}
