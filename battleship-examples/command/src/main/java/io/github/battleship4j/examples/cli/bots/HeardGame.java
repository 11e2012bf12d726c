package io.github.battleship4j.examples.cli.bots;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.rule.Rule;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One game as a bot hears it. The referee's lines are those of a view's text, so the library's reader makes the view. */
final class HeardGame {
    private final RuleSet rules;
    private final Player seat;
    private final List<Rule> plugged;
    private final StringBuilder moves = new StringBuilder();
    private final Map<Player, Fleet> fleets = new EnumMap<>(Player.class);
    private @Nullable Player first;
    private boolean isSolo;

    HeardGame(RuleSet rules, Player seat, List<Rule> plugged) {
        this.rules = rules;
        this.seat = seat;
        this.plugged = plugged;
    }

    Player seat() {
        return seat;
    }

    void setFirst(Player starter) {
        first = starter;
    }

    void setSolo() {
        isSolo = true;
    }

    /** {@return the fleet's line} */
    String place(Fleet fleet) {
        fleets.put(seat, fleet);
        return Notation.format(fleet, rules, seat);
    }

    void place(String fleet) {
        fleets.put(seat, Notation.parseFleet(fleet, rules, seat));
    }

    /** Takes a line such as {@code 1: B6 miss}. Unless the referee has said who starts, the first of them does. */
    void add(String result) {
        if (first == null) {
            first = result.startsWith("2") ? Player.SECOND : Player.FIRST;
        }
        moves.append(result).append('\n');
    }

    /** Takes a line such as {@code 1: A1-D1}. */
    void reveal(String fleet) {
        fleets.put(seat.opponent(), Notation.parseFleet("fleet " + fleet, rules, seat.opponent()));
    }

    /** The second player of a round is asked to move before the first move of that round is told. */
    PlayerView onTurn() {
        PlayerView view = view("");
        return view.turn() != seat && rules.turns() == Turns.ROUNDS ? view("round: open\n") : view;
    }

    /** {@return the view with both fleets, if the lines so far make a whole game} Another referee may end one untold. */
    Optional<PlayerView> finished() {
        try {
            return fleets.size() == 2 ? Optional.of(view("")) : Optional.empty();
        } catch (NotationException unfinished) {
            return Optional.empty();
        }
    }

    private PlayerView view(String more) {
        Player starter = first == null ? seat : first;
        Game placed = Battleship.newGame(rules, starter);
        for (Map.Entry<Player, Fleet> fleet : fleets.entrySet()) {
            placed = isSolo && fleet.getKey() == seat ? placed : placed.place(fleet.getKey(), fleet.getValue());
        }
        // A saved game has the rules and the fleets as a view has them, but for the seats that have no fleet.
        String start = Notation.format(placed)
                .lines()
                .filter(line -> !line.startsWith("placing ") && !line.startsWith("format:") && !line.equals("end."))
                .collect(Collectors.joining("\n", "", "\n"));
        return Notation.parseView(
                start + "view: " + seat.number() + (isSolo ? "\nsolo: yes\n" : "\n") + more + moves, plugged);
    }
}
