package io.github.battleship4j.engine;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.grid.CellSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that both players know. It advances by answers and never sees a fleet. */
record GameRecord(
        GameSetup setup,
        Turn turn,
        Resources resources,
        CellSet shotByFirst,
        CellSet shotBySecond,
        @Nullable HistoryNode last,
        int moveCount) {

    static GameRecord atStart(GameSetup setup) {
        // Islands count as shot from the start, so one test finds the open cells.
        CellSet islands = setup.grid().islands();
        return new GameRecord(setup, Turn.opening(setup), Resources.atStart(setup), islands, islands, null, 0);
    }

    /** Advances by a legal move of any kind with its answers. */
    GameRecord after(MoveResult answered) {
        Move move = answered.move();
        Player player = move.player();
        if (move.kind().ends()) {
            return with(nodeFor(answered), Turn.wonBy(player.opponent()), resources, shotBy(turn.player()));
        }

        if (setup.isPlain() && move.kind() == Move.Kind.FIRE) {
            ShotResult shot = answered.shots().get(0);
            return afterPlainShot(shot, setup.grid().index(shot.cell()));
        }
        Totals totals = answered.totals().orElseGet(() -> AnswerFilter.pooled(setup.rules(), player, answered.shots()));
        CellSet shotCells = shotBy(player);
        for (Cell cell : totals.cells()) {
            shotCells = shotCells.plus(setup.grid().index(cell));
        }
        Resources next = resources.after(move, totals, setup.rules());
        return with(
                nodeFor(answered),
                TurnOrder.next(setup, turn, next, totals.hits() > 0, totals.mines()),
                next,
                shotCells);
    }

    /**
     * The short cut: what {@link #after} does for a single shot, at the cell with this number, without the objects that a
     * move needs. It knows only {@linkplain GameSetup#isPlain plain} rules.
     */
    GameRecord afterPlainShot(ShotResult shot, int index) {
        Resources next = resources;
        Turn nextTurn;
        if (shot.outcome() == Outcome.MISS) {
            nextTurn = setup.solo() ? turn : turn.passed(0);
        } else {
            next = resources.weakened(turn.player().opponent(), setup.damageOf(shot));
            nextTurn = TurnOrder.alternating(setup, turn, next, shot.isHit(), shot.outcome() == Outcome.MINE ? 1 : 0);
        }
        CellSet shotCells = shotBy(turn.player()).plus(index);
        return with(new HistoryNode.SingleShot(last, turn, shot), nextTurn, next, shotCells);
    }

    private HistoryNode nodeFor(MoveResult answered) {
        return new HistoryNode.AnyMove(last, turn, resources, answered);
    }

    /** The cells are those that the player on turn has now shot. */
    private GameRecord with(HistoryNode node, Turn nextTurn, Resources next, CellSet shotCells) {
        CellSet byFirst = turn.player() == Player.FIRST ? shotCells : shotByFirst;
        CellSet bySecond = turn.player() == Player.FIRST ? shotBySecond : shotCells;
        return new GameRecord(setup, nextTurn, next, byFirst, bySecond, node, moveCount + 1);
    }

    GameRecord undone() {
        if (last == null) {
            throw Legality.refusal(
                    Violation.Kind.NOTHING_TO_UNDO,
                    "move.nothing-to-undo",
                    "there is nothing to undo, as no move has been made");
        }
        CellSet shotCells = shotBy(last.player());
        for (Cell cell : last.newlyShot()) {
            shotCells = shotCells.minus(setup.grid().index(cell));
        }
        CellSet byFirst = last.player() == Player.FIRST ? shotCells : shotByFirst;
        CellSet bySecond = last.player() == Player.FIRST ? shotBySecond : shotCells;
        Resources before = last.resourcesBefore(setup, resources);
        return new GameRecord(setup, last.turnBefore(), before, byFirst, bySecond, last.previous(), moveCount - 1);
    }

    Optional<Ending> ending() {
        if (last == null || turn.phase() != Phase.FINISHED) {
            return Optional.empty();
        }
        boolean sunk = resources.of(Player.FIRST).strength() == 0
                || resources.of(Player.SECOND).strength() == 0;
        return Optional.of(
                switch (last.result().move().kind()) {
                    case RESIGN -> Ending.RESIGNED;
                    case FORFEIT -> Ending.FORFEITED;
                    case FIRE, ABILITY -> sunk ? Ending.FLEET_SUNK : Ending.ON_POINTS;
                });
    }

    /** A volley is smaller than the rules say only when fewer cells or shots remain. */
    int volleySize() {
        Player shooter = turn.player();
        int shots = toMoveWith(shooter).volley(setup.rules(), shooter, resources.of(shooter.opponent()));
        return Math.min(shots, openCellCount(shooter));
    }

    /** What a player has for the next move. The second of a round still has what the first has just destroyed. */
    PlayerResources toMoveWith(Player player) {
        if (last != null
                && turn.phase() == Phase.PLAYING
                && turn.player() == player
                && last.player() != player
                && setup.opensRound(last.player())) {
            return last.resourcesBefore(setup, resources).of(player);
        }
        return resources.of(player);
    }

    /** Each shot of a volley counts as a move here, so that every game fits a small heap and a text. */
    boolean isFull() {
        return moveCount + resources.extraShots() >= Limits.MOVES;
    }

    int openCellCount(Player shooter) {
        return setup.grid().size() - shotBy(shooter).size();
    }

    boolean hasShot(Player shooter, Cell cell) {
        return shotBy(shooter).contains(setup.grid().index(cell));
    }

    /** The cells that a legal move is about: those it calls, or those under its ability that have not been shot. */
    List<Cell> cellsReachedBy(Move move) {
        if (move.kind() != Move.Kind.ABILITY) {
            return move.cells();
        }
        List<Cell> open =
                new ArrayList<>(abilityOf(move).cellsAt(move.cells().get(0), move.quarterTurns(), setup.rules()));
        open.removeIf(cell -> hasShot(move.player(), cell));
        return open;
    }

    /** The kind of the ability that a legal move uses, if it uses one. */
    Optional<Ability.Kind> kindOf(Move move) {
        return move.ability().map(name -> abilityOf(move).kind());
    }

    /** A legal move as the history keeps it: an ability's name is spelled as in the rules. */
    Move asWritten(Move move) {
        return move.kind() == Move.Kind.ABILITY
                ? Move.use(move.player(), abilityOf(move).name(), move.cells().get(0), move.quarterTurns())
                : move;
    }

    private Ability abilityOf(Move move) {
        return move.ability()
                .flatMap(setup.rules().side(move.player())::ability)
                .orElseThrow();
    }

    /** Oldest first. */
    List<HistoryNode> nodes() {
        List<HistoryNode> nodes = new ArrayList<>(moveCount);
        for (HistoryNode node = last; node != null; node = node.previous()) {
            nodes.add(node);
        }
        Collections.reverse(nodes);
        return nodes;
    }

    CellSet shotBy(Player shooter) {
        return shooter == Player.FIRST ? shotByFirst : shotBySecond;
    }

    /** The setup and the history decide all the rest. The loop stops where two histories are shared. */
    @Override
    @SuppressWarnings("ReferenceEquality") // The very same node has the very same past.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof GameRecord that) || moveCount != that.moveCount || !setup.isSameAs(that.setup)) {
            return false;
        }
        HistoryNode mine = last;
        HistoryNode theirs = that.last;
        while (mine != null && theirs != null && mine != theirs) {
            if (!mine.result().equals(theirs.result())) {
                return false;
            }
            mine = mine.previous();
            theirs = theirs.previous();
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = setup.first().number();
        for (HistoryNode node = last; node != null; node = node.previous()) {
            hash = 31 * hash + node.lastShot().map(ShotResult::cell).hashCode();
        }
        return hash;
    }
}
