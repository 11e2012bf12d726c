package io.github.battleship4j.coach;

import io.github.battleship4j.analysis.Analyser;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import java.util.List;

/** What a player can tell of each cell at one moment. Chances are of vital decks where ships have them. */
final class Knowledge {
    private final FleetProblem problem;
    private final Odds ofShips;
    private final Odds counted;

    Knowledge(PlayerView view, long work) {
        problem = FleetProblem.of(Evidence.of(view));
        ofShips = Analyser.odds(problem, work);
        counted = ofShips.vitalDecks().orElse(ofShips);
    }

    boolean countsVitalDecks() {
        return ofShips.vitalDecks().isPresent();
    }

    boolean isExact() {
        return counted.isExact();
    }

    double chance(Cell cell) {
        return counted.chance(cell);
    }

    double decksIn(List<Cell> cells) {
        double decks = 0;
        for (Cell cell : cells) {
            decks += chance(cell);
        }
        return decks;
    }

    boolean hasChanceOfShip(Cell cell) {
        return ofShips.chance(cell) > 0;
    }

    /** That no sample had a ship there proves nothing, and nor does a list of places that is not complete. */
    boolean isCertainWater(Cell cell) {
        return ofShips.chance(cell) == 0
                && (problem.isRuledOut(problem.board().index(cell))
                        || (ofShips.standardError(cell) == 0
                                && problem.candidates().isComplete()));
    }

    boolean isSureHit(Cell cell) {
        return counted.chance(cell) == 1 && counted.standardError(cell) == 0;
    }
}
