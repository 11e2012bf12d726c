package io.github.battleship4j.engine;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.grid.CellSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** All that both players know. It advances by answers and never sees a fleet. */
final class GameRecord {
    private final Table table;
    private final Turn turn;
    private final Score score;
    private final CellSet shotByFirst;
    private final CellSet shotBySecond;
    private final @Nullable Entry last;
    private final int moveCount;

    private GameRecord(
            Table table,
            Turn turn,
            Score score,
            CellSet shotByFirst,
            CellSet shotBySecond,
            @Nullable Entry last,
            int moveCount) {
        this.table = table;
        this.turn = turn;
        this.score = score;
        this.shotByFirst = shotByFirst;
        this.shotBySecond = shotBySecond;
        this.last = last;
        this.moveCount = moveCount;
    }

    static GameRecord atStart(Table table) {
        CellSet none = CellSet.empty(table.grid().size());
        return new GameRecord(table, Turn.opening(table), Score.atStart(table), none, none, null, 0);
    }

    /** A shot, a volley or an ability of the player on turn. */
    GameRecord after(Move move, List<Cell> targets, List<Answer> answers, OptionalInt scanned) {
        Player shooter = turn.player();
        CellSet shot = shotBy(shooter);
        int blows = 0;
        int mines = 0;
        boolean hit = false;
        for (int at = 0; at < targets.size(); at++) {
            Answer answer = answers.get(at);
            shot = shot.plus(table.grid().index(targets.get(at)));
            blows += answer.outcome() == table.scoringOutcome() ? 1 : 0;
            mines += answer.outcome() == Outcome.MINE ? 1 : 0;
            hit |= answer.isHit();
        }
        Score next = weakened(blows).afterVolleyOf(targets.size());
        Move written = move;
        if (move.kind() == Move.Kind.ABILITY) {
            String name = abilityOf(move).name();
            next = next.with(shooter, next.of(shooter).afterUsing(name));
            written = Move.use(shooter, name, move.cells().get(0));
        }
        return with(
                Entry.of(this, written, targets, answers, scanned), nextTurn(next, hit, mines), next, shooter, shot);
    }

    /** The same as {@link #after} for one shot, without the lists. */
    GameRecord afterShot(Cell target, Answer answer) {
        Player shooter = turn.player();
        Score next = weakened(answer.outcome() == table.scoringOutcome() ? 1 : 0);
        Turn nextTurn = nextTurn(next, answer.isHit(), answer.outcome() == Outcome.MINE ? 1 : 0);
        CellSet shot = shotBy(shooter).plus(table.grid().index(target));
        return with(new Entry.SingleShot(this, target, answer), nextTurn, next, shooter, shot);
    }

    GameRecord afterResignation(Move move) {
        Entry entry = Entry.of(this, move, List.of(), List.of(), OptionalInt.empty());
        return new GameRecord(
                table, Turn.wonBy(move.player().opponent()), score, shotByFirst, shotBySecond, entry, moveCount + 1);
    }

    private Score weakened(int blows) {
        Player victim = turn.player().opponent();
        return blows == 0 ? score : score.with(victim, score.of(victim).weakenedBy(blows));
    }

    private Turn nextTurn(Score next, boolean hit, int mines) {
        if (hit && next.of(turn.player().opponent()).strength() == 0) {
            return Turn.wonBy(turn.player());
        }
        boolean shootsAgain = hit && mines == 0 && table.rules().afterHit() == AfterHit.AGAIN;
        return shootsAgain || table.solo()
                ? turn
                : turn.passed(mines * table.rules().turnsLostToMine());
    }

    private GameRecord with(Entry entry, Turn nextTurn, Score next, Player shooter, CellSet shot) {
        CellSet byFirst = shooter == Player.FIRST ? shot : shotByFirst;
        CellSet bySecond = shooter == Player.FIRST ? shotBySecond : shot;
        return new GameRecord(table, nextTurn, next, byFirst, bySecond, entry, moveCount + 1);
    }

    GameRecord undone() {
        if (last == null) {
            throw Legality.refusal(
                    Violation.of(Violation.Kind.NOTHING_TO_UNDO, "there is nothing to undo, as no move has been made"));
        }
        CellSet shot = shotBy(last.player());
        for (int at = 0; at < last.targets().size(); at++) {
            if (!last.answers().get(at).wasted()) {
                shot = shot.minus(table.grid().index(last.targets().get(at)));
            }
        }
        CellSet byFirst = last.player() == Player.FIRST ? shot : shotByFirst;
        CellSet bySecond = last.player() == Player.FIRST ? shotBySecond : shot;
        return new GameRecord(
                table, last.turnBefore, last.scoreBefore, byFirst, bySecond, last.previous, moveCount - 1);
    }

    /** A volley is smaller than the rules say only when fewer cells remain. */
    int volleySize() {
        int shots = table.rules().shotsPerTurn().orElse(score.of(turn.player()).strength());
        return Math.min(shots, openCellCount(turn.player()));
    }

    /** Each shot of a volley counts as a move here, so that every game fits a small heap and a text. */
    boolean isFull() {
        return moveCount + score.extraShots() >= Limits.MOVES;
    }

    int openCellCount(Player shooter) {
        return table.grid().size()
                - table.grid().islands().size()
                - shotBy(shooter).size();
    }

    boolean hasShot(Player shooter, Cell cell) {
        return shotBy(shooter).contains(table.grid().index(cell));
    }

    /** The cells that a legal move is about: those it calls, or those under its ability that have not been shot. */
    List<Cell> cellsReachedBy(Move move) {
        if (move.kind() != Move.Kind.ABILITY) {
            return move.cells();
        }
        List<Cell> open =
                new ArrayList<>(abilityOf(move).area().cellsAt(move.cells().get(0), table.rules()));
        open.removeIf(cell -> hasShot(move.player(), cell));
        return open;
    }

    boolean isScan(Move move) {
        return move.kind() == Move.Kind.ABILITY && abilityOf(move).kind() == Ability.Kind.SCAN;
    }

    private Ability abilityOf(Move move) {
        return move.ability()
                .flatMap(table.rules().side(move.player())::ability)
                .orElseThrow();
    }

    /** Oldest first. */
    List<Entry> entries() {
        List<Entry> entries = new ArrayList<>(moveCount);
        for (Entry entry = last; entry != null; entry = entry.previous) {
            entries.add(entry);
        }
        Collections.reverse(entries);
        return entries;
    }

    Table table() {
        return table;
    }

    Turn turn() {
        return turn;
    }

    Score score() {
        return score;
    }

    CellSet shotBy(Player shooter) {
        return shooter == Player.FIRST ? shotByFirst : shotBySecond;
    }

    @Nullable
    Entry last() {
        return last;
    }

    int moveCount() {
        return moveCount;
    }

    /** The table and the history decide all the rest. The loop stops where two histories are shared. */
    @Override
    @SuppressWarnings("ReferenceEquality") // The very same entry has the very same past.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof GameRecord that) || moveCount != that.moveCount || !table.isSameAs(that.table)) {
            return false;
        }
        Entry mine = last;
        Entry theirs = that.last;
        while (mine != null && theirs != null && mine != theirs) {
            if (!mine.saysTheSameAs(theirs)) {
                return false;
            }
            mine = mine.previous;
            theirs = theirs.previous;
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = table.first().number();
        for (Entry entry = last; entry != null; entry = entry.previous) {
            hash = 31 * hash + entry.targets().hashCode();
        }
        return hash;
    }
}
