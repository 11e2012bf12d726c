package io.github.battleship4j.views;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Event;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EventsTest {
    private static Game game(String lines, String fleet) {
        RuleSet rules = Notation.parseRules("board: 5x5\nships: gunboat 2, 1\n" + lines);
        Fleet both = Notation.parseFleet(fleet, rules, FIRST);
        return Battleship.newGame(rules, FIRST).place(FIRST, both).place(SECOND, both);
    }

    private static List<String> told(List<Event> events) {
        return events.stream()
                .map(event -> event.kind() + " " + event.player().number()
                        + event.shot().map(shot -> " " + shot.outcome()).orElse("")
                        + event.name().map(name -> " " + name).orElse(""))
                .toList();
    }

    @Test
    void aMissPassesTheTurnAndAHitDoesNot() {
        Game start = game("", "A1-B1 E5");

        assertThat(start.lastEvents()).isEmpty();
        assertThat(told(start.fire(FIRST, "C3").lastEvents())).containsExactly("MOVE 1", "SHOT 1 MISS", "TURN 2");
        assertThat(told(start.fire(FIRST, "A1").lastEvents())).containsExactly("MOVE 1", "SHOT 1 HIT");
    }

    @Test
    void aMineCostsATurnWhichIsSatOutLater() {
        Game mined = game("mines: 1", "A1-B1 E5 mines: C3").fire(FIRST, "C3");

        assertThat(told(mined.lastEvents())).containsExactly("MOVE 1", "SHOT 1 MINE", "TURN_LOST 1", "TURN 2");
        assertThat(told(mined.fire(SECOND, "E1").lastEvents()))
                .containsExactly("MOVE 2", "SHOT 2 MISS", "TURN_SKIPPED 1", "TURN 2");
        assertThat(told(mined.fire(SECOND, "C3").lastEvents()))
                .containsExactly("MOVE 2", "SHOT 2 MINE", "TURN_LOST 2", "TURN_SKIPPED 1", "TURN_SKIPPED 2", "TURN 1");
    }

    @Test
    void anAbilityGoesWithItsShipAndTheLastShipEndsTheGame() {
        Game sunk = game("abilities: radar scan 3x3 from gunboat", "A1-B1 E5")
                .fire(FIRST, "A1")
                .fire(FIRST, "B1");

        assertThat(told(sunk.lastEvents())).containsExactly("MOVE 1", "SHOT 1 SUNK", "ABILITY_LOST 2 radar");
        assertThat(told(sunk.fire(FIRST, "E5").lastEvents())).containsExactly("MOVE 1", "SHOT 1 SUNK", "WON 1");
    }

    @Test
    void aDyingShotBelongsToTheMoveThatSetItOff() {
        Game game = game("dying-shot: gunboat", "A1-B1 E5").fire(FIRST, "A1").fire(FIRST, "B1");

        assertThat(told(game.lastEvents())).containsSubsequence("SHOT 1 SUNK", "SHOT 2 HIT");
    }

    @Property(seed = "1", tries = 30)
    void theEventsAloneFollowTheTurnAndTheTurnsOwed(@ForAll long seed) {
        Game game = game("mines: 3\nturns-lost: 2", "A1-B1 E5 mines: C3 A5 E1");
        Player turn = game.turn();
        Map<Player, Integer> owed = new EnumMap<>(Map.of(FIRST, 0, SECOND, 0));
        List<Event> all = new ArrayList<>();
        for (game = game.play(Bots.random(), seed); !game.isOver(); game = game.play(Bots.random(), seed)) {
            for (Event event : game.viewFor(SECOND).lastEvents()) {
                turn = event.kind() == Event.Kind.TURN ? event.player() : turn;
                owed.merge(
                        event.player(),
                        event.kind() == Event.Kind.TURN_LOST ? 1 : event.kind() == Event.Kind.TURN_SKIPPED ? -1 : 0,
                        Integer::sum);
                all.add(event);
            }
            assertThat(turn).isEqualTo(game.turn());
            assertThat(owed).isEqualTo(Map.of(FIRST, game.turnsOwed(FIRST), SECOND, game.turnsOwed(SECOND)));
        }
        assertThat(game.undo().spectatorView().eventsSince(0)).isEqualTo(all);
    }

    @Test
    void aRevealedDeckHasAMarkUntilItIsShot() {
        Game game = game("abilities: plane reveal 3x3", "A1-B1 E5").play(Move.use(FIRST, "plane", Cell.parse("B2")));
        PlayerView view = game.viewFor(FIRST);

        assertThat(view.marks(SECOND).get(0))
                .containsExactly(Mark.FOUND, Mark.FOUND, Mark.BLANK, Mark.BLANK, Mark.BLANK);
        assertThat(Notation.toText(view)).contains("= = . . .", "known deck");
        assertThat(game.fire(SECOND, "C3")
                        .fire(FIRST, "A1")
                        .viewFor(FIRST)
                        .marks(SECOND)
                        .get(0))
                .startsWith(Mark.HIT, Mark.FOUND);
    }
}
