package io.github.battleship4j.examples.cli.tournament;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.cli.bots.Entrant;
import java.util.List;

/**
 * Two bots that play each other. Side 0 is the one that the command line names first.
 *
 * @param number from 1, in the order given
 * @param places where the command line has each side, since two may share a name
 * @param bots by side
 */
record Pairing(int number, List<Integer> places, List<Entrant> bots) {
    Entrant bot(int side) {
        return bots.get(side);
    }

    /** {@return which side has a seat in a game} Games are numbered from 1. */
    static int sideIn(Player seat, int game) {
        return (seat.number() + game) % 2;
    }
}
