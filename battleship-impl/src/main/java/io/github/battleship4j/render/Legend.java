package io.github.battleship4j.render;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.views.KnownFleets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of a picture, which its text and its SVG form share. */
final class Legend {
    static final Message SEAM = Message.of("picture.seam", "joins the opposite edge");

    private Legend() {}

    /** Whose waters to draw, the own first. A solo game has only those of the target. */
    static List<Player> gridsOf(GameView view) {
        Player own = view instanceof PlayerView ofPlayer ? ofPlayer.player() : Player.FIRST;
        return view.isSolo() ? List.of(view.firstPlayer().opponent()) : List.of(own, own.opponent());
    }

    static Message captionOf(GameView view, Player owner) {
        if (view instanceof PlayerView ofPlayer) {
            return owner == ofPlayer.player()
                    ? Message.of("picture.own", "Your fleet")
                    : Message.of("picture.enemy", "Enemy waters");
        }
        return Message.of("picture.player", "Player {player}", owner.number());
    }

    static Message nameOf(Mark mark) {
        return switch (mark) {
            case BLANK -> Message.of("picture.water", "water");
            case ISLAND -> Message.of("picture.island", "island");
            case DOT -> Message.of("picture.must-be-empty", "must be empty");
            case MISS -> Message.of("picture.miss", "miss");
            case HIT -> Message.of("picture.hit", "hit");
            case SUNK -> Message.of("picture.sunk", "sunk");
            case SPENT_MINE -> Message.of("picture.spent-mine", "spent mine");
            case SHIP -> Message.of("picture.ship", "ship");
            case MINE -> Message.of("picture.mine", "mine");
            case FIRED -> Message.of("picture.fired-at", "fired at");
            case NEAR_MISS -> Message.of("picture.near-miss", "near miss");
            case FOUND -> Message.of("picture.found", "known deck");
            case STALE -> Message.of("picture.stale", "may have changed");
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

    /** The ships whose cells the view shows: the fleet, or else the wrecks. */
    static List<Ship> shipsIn(GameView view, Player owner) {
        return KnownFleets.of(view, owner)
                .map(Fleet::ships)
                .orElseGet(() -> view.history().stream()
                        .flatMap(heard -> Stream.concat(
                                heard.shots().stream()
                                        .filter(shot -> shot.shooter() != owner)
                                        .map(ShotResult::shipCells),
                                heard.totals().filter(totals -> heard.move().player() != owner).stream()
                                        .flatMap(totals -> totals.outlines().stream())))
                        .filter(cells -> !cells.isEmpty())
                        .map(Ship::of)
                        .collect(Collectors.toList()));
    }

    /** Names the ships that a picture cuts apart, if there are any. */
    static Optional<Message> acrossTheSeam(GameView view, Player owner) {
        Board board = view.rules().board();
        String ships = (board.kind() == Board.Kind.TORUS ? shipsIn(view, owner) : List.<Ship>of())
                .stream()
                        .filter(ship -> !board.shapeOf(ship).equals(ship.shape()))
                        .map(ship -> ship.format(view.rules().letters()))
                        .collect(Collectors.joining(", "));
        return ships.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.of(
                        "picture.across-seam", "{caption}, across the seam: {ships}.", captionOf(view, owner), ships));
    }
}
