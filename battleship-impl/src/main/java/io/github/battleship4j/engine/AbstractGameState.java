package io.github.battleship4j.engine;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/** Answers the questions that a game and a view have in common, from the public record alone. */
abstract class AbstractGameState implements GameState {
    // Not a field here: a final field in a superclass costs each new game the collector's write barriers.
    abstract GameRecord record();

    @Override
    public final RuleSet rules() {
        return record().setup().rules();
    }

    @Override
    public final Player firstPlayer() {
        return record().setup().first();
    }

    @Override
    public final boolean isSolo() {
        return record().setup().solo();
    }

    @Override
    public final Phase phase() {
        return record().turn().phase();
    }

    @Override
    public final boolean isOver() {
        return phase() == Phase.FINISHED;
    }

    @Override
    public final boolean isReady(Player player) {
        return record().setup().ready().contains(player);
    }

    @Override
    public final Player turn() {
        return record().turn().player();
    }

    @Override
    public final Optional<Player> winner() {
        return record().turn().winner();
    }

    @Override
    public final Optional<Ending> ending() {
        return record().ending();
    }

    @Override
    public final GameView spectatorView() {
        return new SpectatorView(record());
    }

    @Override
    public final int shotsThisTurn() {
        return phase() == Phase.PLAYING ? record().volleySize() : 0;
    }

    @Override
    public final List<Cell> targets() {
        if (phase() != Phase.PLAYING) {
            return List.of();
        }
        Grid grid = record().setup().grid();
        CellSet shot = record().shotBy(turn());
        List<Cell> open = new ArrayList<>(record().openCellCount(turn()));
        for (int index = 0; index < grid.size(); index++) {
            if (!shot.contains(index)) {
                open.add(grid.cell(index));
            }
        }
        return Collections.unmodifiableList(open);
    }

    @Override
    public final List<Ability> abilitiesLeft(Player player) {
        return record().toMoveWith(Objects.requireNonNull(player)).abilities();
    }

    @Override
    public final int score(Player player) {
        return Losses.told(record(), player.opponent()).ofSunk(rules().side(player.opponent()), ShipClass::points);
    }

    @Override
    public final OptionalInt shotsLeft(Player player) {
        return record().resources().of(Objects.requireNonNull(player)).shotsLeft();
    }

    @Override
    public final int turnsOwed(Player player) {
        return record().turn().owedBy(Objects.requireNonNull(player));
    }

    @Override
    public final int moveCount() {
        return record().moveCount();
    }

    @Override
    public List<MoveResult> history() {
        List<MoveResult> history = new ArrayList<>(moveCount());
        record().nodes().forEach(node -> history.add(node.result()));
        return Collections.unmodifiableList(history);
    }

    @Override
    public final Optional<MoveResult> lastMove() {
        return Optional.ofNullable(record().last()).map(HistoryNode::result);
    }

    @Override
    public final Optional<ShotResult> lastShot() {
        HistoryNode last = record().last();
        return last == null ? Optional.empty() : last.lastShot();
    }

    @Override
    public final List<Violation> check(Move move) {
        return Legality.check(record(), Objects.requireNonNull(move));
    }

    /** The state in a few words, for a log. It shows no fleet. */
    final String summary() {
        String state = switch (phase()) {
            case PLACING -> "placing";
            case PLAYING -> "player " + turn().number() + " to move";
            case FINISHED -> record().turn().result().text();
        };
        return rules().width() + "x" + rules().height() + ", " + moveCount()
                + (moveCount() == 1 ? " move, " : " moves, ") + state;
    }
}
