package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;
import java.util.List;

/**
 * A coach's opinion of one player's moves. Each is judged by the {@link Odds} before it, and so by what the player knew at
 * the time.
 */
public sealed interface Review permits Implemented.OfReview {
    /** {@return the player's moves, oldest first, without a resignation} */
    List<ReviewedMove> moves();

    /** {@return whether chances and hits are those of {@linkplain Odds#vitalDecks vital decks}, as where ships have them} */
    boolean countsVitalDecks();

    /** {@return the hits less the chances taken, over all moves} It is 0 on average, however well or badly one plays. */
    double luck();

    /** {@return the chances taken as a share of the best on offer, from 0 to 1; 1 if nothing was on offer} */
    double skill();
}
