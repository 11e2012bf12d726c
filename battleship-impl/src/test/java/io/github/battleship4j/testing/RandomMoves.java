package io.github.battleship4j.testing;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RepeatedShot;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Plays legal moves on a naive referee. It peeks at the fleets, so that games are short and mines are found. */
public final class RandomMoves {
    private final NaiveReferee referee;
    private final Chance chance;
    private final int accuracy;

    public RandomMoves(NaiveReferee referee, Chance chance) {
        this.referee = referee;
        this.chance = chance;
        accuracy = chance.between(0, 60);
    }

    /** Plays the referee's game out, and returns the moves. */
    public List<Move> toTheEnd() {
        int resignAt = chance.percent(18) ? chance.between(0, 20) : -1;
        List<Move> moves = new ArrayList<>();
        while (!referee.isOver()) {
            Move move = moves.size() == resignAt ? Move.resign(chance.oneOf(List.of(Player.values()))) : next();
            referee.play(move);
            moves.add(move);
        }
        return List.copyOf(moves);
    }

    /** A legal move, not yet played, that is no resignation. */
    public Move next() {
        List<Ability> abilities = referee.abilitiesLeft(referee.turn());
        if (!abilities.isEmpty() && chance.percent(20)) {
            Ability ability = chance.oneOf(abilities);
            Move move = Move.use(
                    referee.turn(),
                    ability.name(),
                    chance.cell(referee.rules()),
                    ability.isTurnable() ? chance.between(0, 3) : 0);
            if (referee.objectionsTo(move).isEmpty()) {
                return move;
            }
        }
        Set<Cell> volley = new LinkedHashSet<>();
        int shots = chance.between(referee.fewestShots(), referee.shotsThisTurn());
        while (volley.size() < shots) {
            volley.add(target());
        }
        return Move.fire(referee.turn(), List.copyOf(volley));
    }

    private Cell target() {
        NaiveWaters waters = referee.waters(referee.turn().opponent());
        boolean repeats = referee.rules().repeatedShot() == RepeatedShot.WASTED && chance.percent(12);
        if (repeats && !waters.shot().isEmpty()) {
            return chance.oneOf(waters.shot());
        }
        return chance.oneOf(chance.percent(accuracy) ? waters.unshotDecksAndMines() : waters.unshot());
    }

    /** Any move of either player, more often wrong than right. */
    public Move wild() {
        Player player = chance.percent(80) ? referee.turn() : referee.turn().opponent();
        if (chance.percent(5)) {
            return Move.resign(player);
        }
        if (chance.percent(30)) {
            List<String> names = new ArrayList<>(List.of("no such thing"));
            referee.rules().side(player).abilities().forEach(ability -> names.add(ability.name()));
            return Move.use(
                    player, chance.oneOf(names), cellOnOrOffTheBoard(), chance.percent(70) ? 0 : chance.between(1, 3));
        }
        int shots = chance.percent(70) ? referee.shotsThisTurn() : chance.between(0, 4);
        return Move.fire(
                player, Stream.generate(this::cellOnOrOffTheBoard).limit(shots).toList());
    }

    private Cell cellOnOrOffTheBoard() {
        Cell cell = chance.cell(referee.rules());
        return chance.percent(70)
                ? cell
                : Cell.of(cell.column() + chance.between(0, 3), cell.row() + chance.between(0, 3));
    }
}
