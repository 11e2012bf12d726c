package io.github.battleship4j.engine;

import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.util.Copies;
import java.util.List;
import java.util.Optional;

/** Who moves, who has won, how many turns each player must sit out, and which moves must come first. */
record Turn(Phase phase, Player player, Optional<Player> winner, int firstOwes, int secondOwes, List<Demand> demands) {
    record Demand(Player player, String action) {}

    private static final int MOST_OWED = 1_000_000;

    // Nearly every turn is one of these two, so they are shared.
    private static final Turn OF_FIRST = new Turn(Phase.PLAYING, Player.FIRST, Optional.empty(), 0, 0, List.of());
    private static final Turn OF_SECOND = new Turn(Phase.PLAYING, Player.SECOND, Optional.empty(), 0, 0, List.of());

    static Turn of(Player player) {
        return player == Player.FIRST ? OF_FIRST : OF_SECOND;
    }

    /** The paper game's: a miss passes the turn, and sinking the last ship wins. A demanded move takes nobody's turn. */
    Turn next(boolean shootsAgain, boolean firstIsDestroyed, boolean secondIsDestroyed) {
        Turn next = demands.isEmpty()
                ? givenTo(shootsAgain ? player : player.opponent())
                : new Turn(
                        phase, player, winner, firstOwes, secondOwes, List.copyOf(demands.subList(1, demands.size())));
        return firstIsDestroyed || secondIsDestroyed
                ? next.endedBy(Boolean.compare(secondIsDestroyed, firstIsDestroyed))
                : next;
    }

    /** Once the rules have had their say: who really moves, or that nobody can. */
    Turn settled(Standing now) {
        if (phase == Phase.FINISHED || !demands.isEmpty()) {
            return phase == Phase.FINISHED ? cleared() : this;
        }
        if (now.isSolo()) {
            Turn alone = of(now.firstPlayer());
            return now.hasTurns(alone.player) ? alone : alone.ended(Optional.of(alone.player.opponent()));
        }
        boolean first = now.hasTurns(Player.FIRST);
        boolean second = now.hasTurns(Player.SECOND);
        if (!first && !second) {
            return endedBy(now.score(Player.FIRST) - now.score(Player.SECOND)).cleared();
        }
        if (first != second) {
            return of(first ? Player.FIRST : Player.SECOND);
        }
        Turn next = this;
        while (next.owedBy(next.player) > 0) {
            next = next.owing(next.player, next.owedBy(next.player) - 1).givenTo(next.player.opponent());
        }
        return next;
    }

    Turn givenTo(Player next) {
        return firstOwes + secondOwes == 0 && demands.isEmpty()
                ? of(next)
                : new Turn(Phase.PLAYING, next, Optional.empty(), firstOwes, secondOwes, demands);
    }

    Turn in(Phase other) {
        return new Turn(other, player, winner, firstOwes, secondOwes, demands);
    }

    Turn ended(Optional<Player> wonBy) {
        return new Turn(Phase.FINISHED, player, wonBy, firstOwes, secondOwes, demands);
    }

    private Turn endedBy(int leadOfFirst) {
        return ended(leadOfFirst == 0 ? Optional.empty() : Optional.of(leadOfFirst > 0 ? Player.FIRST : Player.SECOND));
    }

    /** A finished game owes nothing. */
    Turn cleared() {
        return new Turn(phase, player, winner, 0, 0, List.of());
    }

    Turn demanding(Player debtor, String action) {
        return new Turn(phase, player, winner, firstOwes, secondOwes, Copies.plus(demands, new Demand(debtor, action)));
    }

    Turn owing(Player debtor, int turns) {
        if (turns < 0 || turns > MOST_OWED) {
            throw new IllegalArgumentException("the turns owed must be from 0 to " + MOST_OWED);
        }
        return debtor.number() == 1
                ? new Turn(phase, player, winner, turns, secondOwes, demands)
                : new Turn(phase, player, winner, firstOwes, turns, demands);
    }

    int owedBy(Player debtor) {
        return debtor.number() == 1 ? firstOwes : secondOwes;
    }
}
