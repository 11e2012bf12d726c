package io.github.battleship4j.sheets;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.engine.GameRecord;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.views.AnswerFilter;
import io.github.battleship4j.views.Losses;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Judges one sinking that the opponent has admitted, and traces its ship along the hits. */
final class SinkingCheck {
    private final RuleSet rules;
    private final Grid grid;
    private final ShotResult said;
    private final CellSet hits;
    private final Losses losses;

    SinkingCheck(GameRecord before, ShotResult said, CellSet hits, Losses losses) {
        rules = before.rules();
        grid = before.setup().grid();
        this.said = said;
        this.hits = hits;
        this.losses = losses;
    }

    /** The cells of the sunk ship, or none where the rules do not show them. */
    List<Cell> cells(boolean strict) {
        Cell target = said.cell();
        Side enemy = rules.side(said.shooter().opponent());
        Optional<ShipClass> named = said.shipName().flatMap(enemy::shipClass);
        String name = named.map(ShipClass::name).orElse("");
        if (strict && named.isPresent() && !losses.hasRoomFor(said.shipName(), List.of())) {
            throw refusal(
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "answer.class-sunk",
                    "{cell} would sink one {ship} more than the opponent has; one of the answers so far is wrong",
                    name);
        }
        if (!AnswerFilter.showsSunkShips(rules)) {
            return List.of();
        }
        List<ShipClass> classes = named.map(List::of).orElse(enemy.ships());
        boolean given = !said.shipCells().isEmpty();
        boolean diagonal = rules.shipsLie() == ShipsLie.DIAGONAL;
        boolean apart = diagonal ? rules.touching() == Touching.NONE : rules.touching() != Touching.FREE;
        boolean traced = apart
                && enemy.ships().stream()
                        .noneMatch(ships -> rules.mayTouch(said.shooter().opponent(), ships))
                && classes.stream().allMatch(this::isTracedByItsHits);
        if (!given && !traced) {
            throw refusal(
                    Violation.Kind.BAD_ANSWER,
                    "answer.needs-outline",
                    "{cell} needs the cells of the sunk ship in its answer");
        }
        List<Cell> patch = !traced ? List.of() : diagonal ? grid.touching(target, hits) : grid.joinedTo(target, hits);
        List<Cell> cells = given ? List.copyOf(new TreeSet<>(said.shipCells())) : patch;
        if (!cells.contains(target) || !cells.stream().allMatch(this::isWater)) {
            throw refusal(
                    Violation.Kind.BAD_ANSWER,
                    "answer.outline-elsewhere",
                    "{cell} must be one of the sunk ship's cells, and all of them on the water");
        }
        if (traced && !cells.equals(patch)) {
            throw refusal(
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "answer.outline-not-hits",
                    "{cell} would sink a ship that is not the hits joined to it; one of the answers so far is wrong");
        }
        if (classes.stream().noneMatch(ships -> Losses.canCover(rules, ships, cells))) {
            Object ship = named.isPresent() ? name : Message.of("what.ship", "ship");
            throw refusal(
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "answer.unknown-shape",
                    "{cell} would sink a {ship} of {decks} deck{decks:s} in a shape that the opponent has not; one of the answers so far is wrong",
                    ship,
                    cells.size());
        }
        if (strict && !losses.hasRoomFor(Optional.empty(), cells)) {
            throw refusal(
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "answer.shape-sunk",
                    "{cell} would sink one more ship of its shape than the opponent has; one of the answers so far is wrong");
        }
        return cells;
    }

    /** Whether such a ship, when it sinks, is one joined patch of hits. */
    private boolean isTracedByItsHits(ShipClass ships) {
        Shape shape = ships.shape();
        return shape.vital().isEmpty() ? shape.isStraight() || Grid.isJoined(shape, rules.board()) : shape.size() == 1;
    }

    private boolean isWater(Cell cell) {
        return rules.contains(cell) && !rules.isIsland(cell);
    }

    private RuleViolationException refusal(Violation.Kind kind, String key, String template, Object... values) {
        return Refusals.of(Refusals.about(said.cell(), rules, kind, key, template, values));
    }
}
