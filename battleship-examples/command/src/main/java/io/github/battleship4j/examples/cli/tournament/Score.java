package io.github.battleship4j.examples.cli.tournament;

import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.cli.screen.Share;
import java.util.Optional;

/**
 * Games as one bot sees them.
 *
 * @param faults those of the lost games that it lost by a fault
 */
record Score(int won, int lost, int drawn, int faults) {
    static final Score NONE = new Score(0, 0, 0, 0);

    static Score of(Game finished, Player seat) {
        if (finished.winner().isEmpty()) {
            return new Score(0, 0, 1, 0);
        }
        return finished.winner().get() == seat
                ? new Score(1, 0, 0, 0)
                : new Score(0, 1, 0, finished.ending().equals(Optional.of(Ending.FORFEITED)) ? 1 : 0);
    }

    Score plus(Score other) {
        return new Score(won + other.won, lost + other.lost, drawn + other.drawn, faults + other.faults);
    }

    int games() {
        return won + lost + drawn;
    }

    /** A draw is half a win. */
    Optional<Share> share() {
        return games() == 0 ? Optional.empty() : Optional.of(new Share(won + drawn / 2.0, games()));
    }
}
