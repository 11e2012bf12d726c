package io.github.battleship4j.engine;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import java.util.Optional;

/** Who moves, who has won, and how many turns each player must sit out for mines. */
record Turn(Phase phase, Player player, Optional<Player> winner, int firstOwes, int secondOwes) {
    // Nearly every turn is one of these two, so they are shared.
    private static final Turn OF_FIRST = playing(Player.FIRST, 0, 0);
    private static final Turn OF_SECOND = playing(Player.SECOND, 0, 0);

    static Turn opening(GameSetup setup) {
        return new Turn(setup.bothReady() ? Phase.PLAYING : Phase.PLACING, setup.first(), Optional.empty(), 0, 0);
    }

    static Turn wonBy(Player winner) {
        return new Turn(Phase.FINISHED, winner, Optional.of(winner), 0, 0);
    }

    static Turn drawn(Player first) {
        return new Turn(Phase.FINISHED, first, Optional.empty(), 0, 0);
    }

    static Turn of(Player player) {
        return player == Player.FIRST ? OF_FIRST : OF_SECOND;
    }

    private static Turn playing(Player player, int firstOwes, int secondOwes) {
        return new Turn(Phase.PLAYING, player, Optional.empty(), firstOwes, secondOwes);
    }

    int owedBy(Player debtor) {
        return debtor == Player.FIRST ? firstOwes : secondOwes;
    }

    /** The next turn, once this player has lost some more. Whoever is in debt pays one turn instead of playing it. */
    Turn passed(int turnsLost) {
        if (turnsLost + firstOwes + secondOwes == 0) {
            return player == Player.FIRST ? OF_SECOND : OF_FIRST;
        }
        Turn next = handedOver(turnsLost);
        while (next.owedBy(next.player) > 0) {
            next = next.handedOver(-1);
        }
        return next;
    }

    private Turn handedOver(int debt) {
        return player == Player.FIRST
                ? playing(Player.SECOND, firstOwes + debt, secondOwes)
                : playing(Player.FIRST, firstOwes, secondOwes + debt);
    }

    /** How a finished game ended, in words. */
    Message result() {
        return winner.map(won -> Message.of("game.won", "player {player} has won", won.number()))
                .orElseGet(() -> Message.of("game.drawn", "it is a draw"));
    }
}
