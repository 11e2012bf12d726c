package io.github.battleship4j.examples.web.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.games.ServerLimits;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bodies that the routes take. None names a player: that comes from the token. */
public final class Requests {
    private Requests() {}

    /** The text of a rules file, and a bot's name or none for a friend. */
    public record NewGame(
            String rules,
            @JsonSetter(nulls = Nulls.SET) @Nullable String bot,
            @JsonSetter(nulls = Nulls.SET) @Nullable String memory,
            @JsonSetter(nulls = Nulls.SET) @Nullable String claim) {}

    public record Join(
            String invitation,
            @JsonSetter(nulls = Nulls.SET) @Nullable String claim) {}

    public record Seats(List<String> tokens) {}

    /** A puzzle as a file, and the cells that the player has marked. */
    public record PuzzleMarks(String text, List<Cell> decks, List<Cell> water) {}

    /** A shot or a volley at the cells, or an ability aimed at the one cell. */
    public record Turn(
            int number,
            List<Cell> cells,
            @JsonSetter(nulls = Nulls.SET) @Nullable String ability,
            @JsonSetter(nulls = Nulls.SET) @Nullable Integer quarterTurns) {
        public Move toMove(Player player) {
            ServerLimits.checkPieces(cells.size(), "shots");
            if (ability == null) {
                return Move.fire(player, cells);
            }
            if (cells.size() != 1) {
                throw new Refusal(HttpStatus.BAD_REQUEST, "An ability is aimed at exactly one cell.");
            }
            return Move.use(player, ability, cells.get(0), Objects.requireNonNullElse(quarterTurns, 0));
        }
    }
}
