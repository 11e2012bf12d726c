package io.github.battleship4j.api.internal;

import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameSampler;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.api.Review;
import io.github.battleship4j.api.ReviewedMove;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.Waters;

/**
 * A sealed interface cannot permit a class of another module. So each permits one of these, which the library's other
 * module alone can see and implement.
 */
public interface Implemented {
    /** The library's own. */
    non-sealed interface OfAudit extends Audit {}

    /** The library's own. */
    non-sealed interface OfFleetSource extends FleetSource {}

    /** The library's own. */
    non-sealed interface OfGame extends Game {}

    /** The library's own. */
    non-sealed interface OfGameSampler extends GameSampler {}

    /** The library's own. */
    non-sealed interface OfGameState extends GameState {}

    /** The library's own. */
    non-sealed interface OfGameView extends GameView {}

    /** The library's own. */
    non-sealed interface OfHabits extends Habits {}

    /** The library's own. */
    non-sealed interface OfOdds extends Odds {}

    /** The library's own. */
    non-sealed interface OfPlacement extends Placement {}

    /** The library's own. */
    non-sealed interface OfPlayerView extends PlayerView {}

    /** The library's own. */
    non-sealed interface OfPuzzleStep extends PuzzleStep {}

    /** The library's own. */
    non-sealed interface OfReview extends Review {}

    /** The library's own. */
    non-sealed interface OfReviewedMove extends ReviewedMove {}

    /** The library's own. */
    non-sealed interface OfSheet extends Sheet {}

    /** The library's own. */
    non-sealed interface OfStanding extends Standing {}

    /** The library's own. */
    non-sealed interface OfWaters extends Waters {}
}
