package io.github.battleship4j.engine;

import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.rule.Standing;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who moves, who has won, how many turns each player must sit out, and which moves must come first. */
record Turn(Phase phase, Player player, Optional<Player> winner, int firstOwes, int secondOwes, Demand demand) {
    record Demand(Player player, String action, @Nullable Demand later) {
        static final Demand NONE = new Demand(Player.FIRST, "", null);

        Demand plus(Player debtor, String other) {
            return later == null
                    ? new Demand(debtor, other, NONE)
                    : new Demand(player, action, later.plus(debtor, other));
        }
    }

    private static final int MOST_OWED = 1_000_000;

    // Nearly every turn is one of these two, so they are shared.
    private static final Turn OF_FIRST = new Turn(Phase.PLAYING, Player.FIRST, Optional.empty(), 0, 0, Demand.NONE);
    private static final Turn OF_SECOND = new Turn(Phase.PLAYING, Player.SECOND, Optional.empty(), 0, 0, Demand.NONE);

    static Turn of(Player player) {
        return player == Player.FIRST ? OF_FIRST : OF_SECOND;
    }

    /** The paper game's: a miss passes the turn, and sinking the last ship wins. A demanded move takes nobody's turn. */
    Turn next(boolean shootsAgain, boolean firstIsDestroyed, boolean secondIsDestroyed) {
        Turn next = !hasDemand()
                ? givenTo(shootsAgain ? player : player.opponent())
                : new Turn(phase, player, winner, firstOwes, secondOwes, Objects.requireNonNull(demand.later));
        return firstIsDestroyed || secondIsDestroyed
                ? next.endedBy(Boolean.compare(secondIsDestroyed, firstIsDestroyed))
                : next;
    }

    /** Once the rules have had their say: who really moves, or that nobody can. */
    Turn settled(Standing now) {
        if (phase == Phase.FINISHED || hasDemand()) {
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
        return firstOwes + secondOwes == 0 && !hasDemand()
                ? of(next)
                : new Turn(Phase.PLAYING, next, Optional.empty(), firstOwes, secondOwes, demand);
    }

    Turn in(Phase other) {
        return new Turn(other, player, winner, firstOwes, secondOwes, demand);
    }

    Turn ended(Optional<Player> wonBy) {
        return new Turn(Phase.FINISHED, player, wonBy, firstOwes, secondOwes, demand);
    }

    private Turn endedBy(int leadOfFirst) {
        return ended(leadOfFirst == 0 ? Optional.empty() : Optional.of(leadOfFirst > 0 ? Player.FIRST : Player.SECOND));
    }

    /** A finished game owes nothing. */
    Turn cleared() {
        return new Turn(phase, player, winner, 0, 0, Demand.NONE);
    }

    Turn demanding(Player debtor, String action) {
        return new Turn(phase, player, winner, firstOwes, secondOwes, demand.plus(debtor, action));
    }

    Turn owing(Player debtor, int turns) {
        if (turns < 0 || turns > MOST_OWED) {
            throw new IllegalArgumentException("the turns owed must be from 0 to " + MOST_OWED);
        }
        return debtor.number() == 1
                ? new Turn(phase, player, winner, turns, secondOwes, demand)
                : new Turn(phase, player, winner, firstOwes, turns, demand);
    }

    int owedBy(Player debtor) {
        return debtor.number() == 1 ? firstOwes : secondOwes;
    }

    boolean hasDemand() {
        return demand.later != null;
    }
}
