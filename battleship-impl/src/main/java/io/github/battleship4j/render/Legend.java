package io.github.battleship4j.render;

import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import java.util.List;

/** The words of a picture, which its text and its SVG form share. */
final class Legend {
    private Legend() {}

    /** Whose waters to draw, the own first. A solo game has only those of the target. */
    static List<Player> gridsOf(PlayerView view) {
        return view.isSolo()
                ? List.of(view.firstPlayer().opponent())
                : List.of(view.player(), view.player().opponent());
    }

    static String captionOf(PlayerView view, Player owner) {
        return owner == view.player() ? "Your fleet" : "Enemy waters";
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
        };
    }
}
