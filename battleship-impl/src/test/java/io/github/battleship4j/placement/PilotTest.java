package io.github.battleship4j.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import org.junit.jupiter.api.Test;

class PilotTest {
    private static Pilot pilotOf(RuleSet rules) {
        Puzzle puzzle = Boards.puzzleOf(rules);
        return new Pilot(puzzle, new Lottery(puzzle));
    }

    /** The chance that the first so many rounds all win, from the exact number of their layouts. */
    private static double chanceOfRounds(RuleSet rules, Lottery lottery, int rounds) {
        double chance =
                BruteForce.fleets(rules.withShips(Boards.straight(2, rounds))).size();
        for (int round = 0; round < rounds; round++) {
            chance *= (round + 1.0) / lottery.rounds().get(round).tickets();
        }
        return chance;
    }

    @Test
    void theEstimateIsTheWorkOfATryOverItsChanceToWin() {
        RuleSet rules = Boards.board(5, 4, Touching.NONE, Boards.straight(2, 3));
        Lottery lottery = new Lottery(Boards.puzzleOf(rules));
        double roundsPerTry = 1 + chanceOfRounds(rules, lottery, 1) + chanceOfRounds(rules, lottery, 2);
        double workPerTry =
                roundsPerTry * lottery.rounds().get(0).kind().poses().get(0).work();

        assertThat(pilotOf(rules).workOfDraw(0))
                .isCloseTo(workPerTry / chanceOfRounds(rules, lottery, 3), withinPercentage(8));
    }

    @Test
    void anEarlyEstimateErrsHigh() {
        assertThat(pilotOf(RuleSet.classic()).workOfDraw(1e6))
                .isBetween(10 * pilotOf(RuleSet.classic()).workOfDraw(0), 1e6);
    }

    @Test
    void withoutALayoutThereIsNoEstimate() {
        Pilot pilot = pilotOf(Boards.board(10, 10, Touching.NONE, Boards.straight(1, 26)));

        assertThat(pilot.workOfDraw(0)).isInfinite();
        assertThat(pilot.layout()).isEmpty();
    }

    /** Placing all ships blindly needs about 3,900 tries for a classic fleet. */
    @Test
    void theCeilingsSaveMostOfTheTries() {
        double tickets = 1;
        for (Round round : new Lottery(Boards.puzzleOf(RuleSet.classic())).rounds()) {
            tickets *= round.tickets();
        }
        double winning = 1_855_545_978_831_780.0 * 2 * 6 * 24;

        assertThat(tickets / winning).isBetween(1.0, 300.0);
    }
}
