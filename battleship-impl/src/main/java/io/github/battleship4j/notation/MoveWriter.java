package io.github.battleship4j.notation;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes moves and their answers as a saved game has them. */
public final class MoveWriter {
    private final RuleSet rules;
    private final Cells cells;
    private final Map<Player, Boolean> outlinedFleets = new HashMap<>();
    private final Map<Player, Names> ships = new HashMap<>();
    private final Map<Player, Names> abilities = new HashMap<>();

    public MoveWriter(RuleSet rules) {
        this.rules = rules;
        cells = new Cells(rules);
    }

    /** Without the player. */
    public String move(Move move) {
        return move.kind() == Move.Kind.RESIGN
                ? MoveReader.RESIGN
                : move.ability()
                                .map(name -> abilitiesOf(move.player()).use(name) + " ")
                                .orElse("")
                        + cells.format(move.cells());
    }

    /** The whole line, without its line break. */
    public String line(MoveResult result) {
        Move move = result.move();
        String player = move.player().number() + ": ";
        if (result.scanned().isPresent()) {
            return player + move(move) + ": " + result.scanned().getAsInt();
        }
        if (!MoveReader.hasAnswers(result)) {
            return player + move(move);
        }
        if (move.kind() == Move.Kind.ABILITY) {
            return player + move(move) + ": "
                    + result.shots().stream().map(this::shot).collect(Collectors.joining(", "));
        }
        return player + volley(move.cells(), result.shots());
    }

    /** Keeps a cell that has no answer, as a line that was read may have. */
    private String volley(List<Cell> targets, List<ShotResult> answers) {
        List<String> shots = new ArrayList<>();
        int next = 0;
        for (Cell target : targets) {
            boolean answered = next < answers.size() && answers.get(next).cell().equals(target);
            shots.add(answered ? shot(answers.get(next++)) : cells.format(target));
        }
        return String.join(", ", shots);
    }

    String shot(ShotResult shot) {
        boolean outlined = !shot.shipCells().isEmpty()
                && outlinedFleets.computeIfAbsent(shot.shooter().opponent(), this::needsOutlines);
        return cells.format(shot.cell()) + " " + Words.of(shot.outcome())
                + shot.shipName()
                        .map(name -> " " + shipsOf(shot.shooter().opponent()).use(name))
                        .orElse("")
                + (outlined ? " (" + Ship.of(shot.shipCells()).format(rules.letters()) + ")" : "");
    }

    private Names shipsOf(Player owner) {
        return ships.computeIfAbsent(owner, player -> Names.ofShips(rules, player));
    }

    private Names abilitiesOf(Player owner) {
        return abilities.computeIfAbsent(owner, player -> Names.ofAbilities(rules, player));
    }

    /** Whether a sunk ship of this player can be other than the patch of hits round the last shot. */
    private boolean needsOutlines(Player owner) {
        return rules.reveal() == Reveal.OUTLINE_ON_SINKING
                || rules.side(owner).ships().stream()
                        .map(ShipClass::shape)
                        .anyMatch(shape -> shape.vital().isPresent() || !Grid.isJoined(shape));
    }
}
