package io.github.battleship4j.views;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Event;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.rulebook.Guard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a game and a view have in common: the public record, and the waters that they know. */
public abstract class ForwardingState implements Implemented.OfGameState {
    // Not a field here: a final field in a superclass costs each new game the collector's write barriers.
    protected abstract DerivedStanding standing();

    protected abstract @Nullable KnownWaters watersOf(Player owner);

    @Override
    public final List<Violation> check(Move move) {
        KnownWaters own = watersOf(move.player());
        return Guard.reasons(() -> own == null ? standing().check(move) : own.check(standing(), move));
    }

    @Override
    public final List<Cell> targets() {
        KnownWaters own = watersOf(turn());
        return own == null ? standing().targets() : own.targets(standing());
    }

    @Override
    public final List<Event> lastEvents() {
        return standing().lastEvents();
    }

    @Override
    public final List<Event> eventsSince(int moveCount) {
        return standing().eventsSince(moveCount);
    }

    @Override
    public final RuleSet rules() {
        return standing().rules();
    }

    @Override
    public final Player firstPlayer() {
        return standing().firstPlayer();
    }

    @Override
    public final boolean isSolo() {
        return standing().isSolo();
    }

    @Override
    public final Phase phase() {
        return standing().phase();
    }

    @Override
    public final boolean isOver() {
        return standing().isOver();
    }

    @Override
    public final boolean isReady(Player player) {
        return standing().isReady(player);
    }

    @Override
    public final Player turn() {
        return standing().turn();
    }

    @Override
    public final Optional<Player> winner() {
        return standing().winner();
    }

    @Override
    public final Optional<Ending> ending() {
        return standing().ending();
    }

    @Override
    public final GameView spectatorView() {
        return standing().spectatorView();
    }

    @Override
    public final int shotsThisTurn() {
        return standing().shotsThisTurn();
    }

    @Override
    public List<Ability> abilitiesLeft(Player player) {
        return standing().abilitiesLeft(player);
    }

    @Override
    public final int score(Player player) {
        return standing().score(player);
    }

    @Override
    public final OptionalInt shotsLeft(Player player) {
        return standing().shotsLeft(player);
    }

    @Override
    public final int turnsOwed(Player player) {
        return standing().turnsOwed(player);
    }

    @Override
    public final Map<String, Integer> counters(Player player) {
        return standing().counters(player);
    }

    @Override
    public final Optional<String> demand() {
        return standing().demand();
    }

    @Override
    public final int moveCount() {
        return standing().moveCount();
    }

    @Override
    public List<MoveResult> history() {
        return standing().history();
    }

    @Override
    public final Optional<MoveResult> lastMove() {
        return standing().lastMove();
    }

    @Override
    public final Optional<ShotResult> lastShot() {
        return standing().lastShot();
    }

    /** The fleets as they were placed and the moves decide all the rest. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ForwardingState that
                && (this instanceof Game) == (that instanceof Game)
                && History.isSame(standing(), that.standing())
                && secrets().equals(that.secrets())
                && tags().equals(that.tags());
    }

    private List<Optional<List<Object>>> secrets() {
        return Stream.of(Player.values())
                .map(owner -> Optional.ofNullable(watersOf(owner))
                        .map(waters -> List.of(waters.placed(), waters.secretMoves())))
                .collect(Collectors.toList());
    }

    @Override
    public int hashCode() {
        List<Object> parts = new ArrayList<>(List.of(firstPlayer().number()));
        for (Player owner : Player.values()) {
            KnownFleets.of(this, owner).ifPresent(parts::add);
        }
        History.newestFirst(this, heard -> parts.add(heard.move().cells()));
        return parts.hashCode();
    }

    @Override
    public String toString() {
        return "Game[" + summary() + "]";
    }

    /** The state in a few words, for a log. It shows no fleet. */
    final String summary() {
        String state = switch (phase()) {
            case PLACING -> "placing";
            case PLAYING -> "player " + turn().number() + " to move";
            case FINISHED -> Refusals.result(this).text();
        };
        return rules().board() + ", " + moveCount() + (moveCount() == 1 ? " move, " : " moves, ") + state;
    }
}
