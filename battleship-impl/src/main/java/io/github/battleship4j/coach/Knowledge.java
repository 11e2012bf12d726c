package io.github.battleship4j.coach;

import io.github.battleship4j.analysis.Question;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.util.WorkBudget;
import java.util.List;

/** What a player can tell of each cell at one moment. Chances are of vital decks where ships have them. */
final class Knowledge {

    private final Odds ofShips;
    private final Odds counted;

    Knowledge(PlayerView view, long work, WorkBudget limit) {
        ofShips = Question.about(view).odds(work, limit);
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

    /** An estimate within its error may be of a cell where no sample had a ship. */
    boolean mayHoldShip(Cell cell) {
        return ofShips.chance(cell) > ofShips.standardError(cell);
    }

    boolean isCertainWater(Cell cell) {
        return ofShips.chance(cell) == 0;
    }

    boolean isSureHit(Cell cell) {
        return counted.chance(cell) == 1;
    }
}
