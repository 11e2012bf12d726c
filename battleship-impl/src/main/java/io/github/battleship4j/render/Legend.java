package io.github.battleship4j.render;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The words of a picture, which its text and its SVG form share. */
final class Legend {
    private Legend() {}

    /** Whose waters to draw, the own first. A solo game has only those of the target. */
    static List<Player> gridsOf(GameView view) {
        Player own = view instanceof PlayerView ofPlayer ? ofPlayer.player() : Player.FIRST;
        return view.isSolo() ? List.of(view.firstPlayer().opponent()) : List.of(own, own.opponent());
    }

    static String captionOf(GameView view, Player owner) {
        if (view instanceof PlayerView ofPlayer) {
            return owner == ofPlayer.player() ? "Your fleet" : "Enemy waters";
        }
        return "Player " + owner.number();
    }

    static String nameOf(Mark mark) {
        return switch (mark) {
            case BLANK -> "water";
            case ISLAND -> "island";
            case DOT -> "must be empty";
            case MISS -> "miss";
            case HIT -> "hit";
            case SUNK -> "sunk";
            case SPENT_MINE -> "spent mine";
            case SHIP -> "ship";
            case MINE -> "mine";
            case FIRED -> "fired at";
            case NEAR_MISS -> "near miss";
        };
    }

    /** The near misses in a player's waters that were told a number of decks, with that number. */
    static Map<Cell, Integer> countsIn(GameView view, Player owner) {
        Map<Cell, Integer> counts = new HashMap<>();
        if (view.rules().nearMiss() == NearMiss.COUNTED) {
            view.history().stream()
                    .flatMap(result -> result.shots().stream())
                    .filter(shot -> shot.shooter() != owner && shot.isNear())
                    .forEach(shot -> counts.put(shot.cell(), shot.nearDecks().orElseThrow()));
        }
        return counts;
    }
}
