package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.testing.NaiveGeometry;
import io.github.battleship4j.testing.NaiveReferee;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that one player can ask about a game at one moment, copied out so that it can be compared. */
record Snapshot(
        Player turn, Optional<Player> winner, int shotsThisTurn, List<Cell> targets, Map<Player, Waters> waters) {

    /** What is known of one player. */
    record Waters(
            OptionalInt shotsLeft, int score, int turnsOwed, List<Ability> abilities, List<Mark> marks, int sunk) {}

    static Snapshot of(PlayerView view) {
        Map<Player, Waters> waters = Stream.of(Player.values())
                .collect(Collectors.toMap(
                        owner -> owner,
                        owner -> new Waters(
                                view.shotsLeft(owner),
                                keepsScore(view.rules()) ? view.score(owner) : 0,
                                view.turnsOwed(owner),
                                List.copyOf(view.abilitiesLeft(owner)),
                                marks(view.rules(), cell -> view.mark(owner, cell)),
                                view.sunkCount(owner))));
        return new Snapshot(view.turn(), view.winner(), view.shotsThisTurn(), List.copyOf(view.targets()), waters);
    }

    static Snapshot of(NaiveReferee referee, Player viewer) {
        Map<Player, Waters> waters = Stream.of(Player.values())
                .collect(Collectors.toMap(
                        owner -> owner,
                        owner -> new Waters(
                                referee.shotsLeft(owner),
                                keepsScore(referee.rules()) ? referee.score(owner) : 0,
                                referee.turnsOwed(owner),
                                referee.abilitiesLeft(owner),
                                marks(referee.rules(), cell -> referee.mark(viewer, owner, cell)),
                                referee.sunkCount(viewer, owner))));
        return new Snapshot(referee.turn(), referee.winner(), referee.shotsThisTurn(), referee.targets(), waters);
    }

    static List<Snapshot> ofBothPlayers(Game game) {
        return List.of(of(game.viewFor(FIRST)), of(game.viewFor(SECOND)));
    }

    private static List<Mark> marks(RuleSet rules, Function<Cell, Mark> markAt) {
        return NaiveGeometry.board(rules).stream().map(markAt).toList();
    }

    /** Elsewhere the answers may leave the score open. */
    private static boolean keepsScore(RuleSet rules) {
        return rules.ammunition(FIRST).isPresent() || rules.reveal() == Reveal.NAME_ON_SINKING;
    }
}
