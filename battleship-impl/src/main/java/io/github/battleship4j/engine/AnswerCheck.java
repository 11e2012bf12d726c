package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/**
 * Takes down the opponent's answers to one legal move. It refuses those that the rules do not allow, fills in what
 * follows from the rest, and cannot tell whether they are true.
 */
@Mutable
final class AnswerCheck {
    private static final String SOME_ANSWER_IS_WRONG = "; one of the answers so far is wrong";

    private final GameRecord before;
    private final GameSetup setup;
    private final Move move;
    private final Player shooter;
    private final Side enemy;
    private final List<Violation> found = new ArrayList<>();
    private final RuleSet rules;
    private final boolean strict;
    private CellSet hits;
    private Losses losses;

    /** What the opponent has admitted so far: the cells that were hit, and the ships that sank. */
    record Admitted(CellSet hits, Losses losses) {}

    /** Unless it is strict, it lets a class sink more often than the opponent has it, as stored sheets may hold that. */
    AnswerCheck(GameRecord before, Admitted admitted, Move move, boolean strict) {
        this.before = before;
        this.move = move;
        this.strict = strict;
        setup = before.setup();
        rules = setup.rules();
        shooter = move.player();
        enemy = rules.side(shooter.opponent());
        hits = admitted.hits();
        losses = admitted.losses();
    }

    /** Returns the record after the move. */
    GameRecord take(MoveResult answered) {
        return before.isScan(move) ? hearScan(answered) : hearShots(answered);
    }

    Admitted admitted() {
        return new Admitted(hits, losses);
    }

    private GameRecord hearScan(MoveResult answered) {
        int most = before.cellsReachedBy(move).size();
        int decks = answered.scanned().orElse(-1);
        if (decks < 0 || decks > most) {
            throw refusal(Violation.Kind.BAD_ANSWER, "this scan is answered with a number of decks, from 0 to " + most);
        }
        return before.after(MoveResult.ofScan(before.asWritten(move), decks));
    }

    private GameRecord hearShots(MoveResult answered) {
        List<Cell> targets = before.cellsReachedBy(move);
        List<ShotResult> shots = answered.shots();
        if (answered.scanned().isPresent() || shots.size() != targets.size()) {
            throw refusal(
                    Violation.Kind.BAD_ANSWER,
                    "this move needs one answer for each shot, " + targets.size() + " in all, not " + shots.size());
        }

        List<ShotResult> answers = new ArrayList<>();
        for (int at = 0; at < targets.size(); at++) {
            answers.add(hear(targets.get(at), shots.get(at)));
            losses = losses.after(answers.get(at), enemy);
        }
        Legality.require(found);
        GameRecord next = before.after(MoveResult.of(before.asWritten(move), answers));
        int strengthLeft = next.resources().of(shooter.opponent()).strength();
        if (strengthLeft < 0) {
            throw refusal(
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "these answers destroy more than the whole fleet" + SOME_ANSWER_IS_WRONG);
        }
        if (strengthLeft > 0 && next.openCellCount(shooter) == 0) {
            throw refusal(
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "every cell would be shot with a ship still afloat" + SOME_ANSWER_IS_WRONG);
        }
        return next;
    }

    private ShotResult hear(Cell target, ShotResult said) {
        boolean repeated = before.hasShot(shooter, target);
        Optional<String> fault = faultOfForm(target, said, repeated);
        if (fault.isPresent()) {
            return refuse(target, Violation.Kind.BAD_ANSWER, fault.get());
        }
        if (said.isHit()) {
            hits = hits.plus(setup.grid().index(target));
        }
        Optional<ShipClass> named = said.shipName().flatMap(enemy::shipClass);
        return switch (said.outcome()) {
            case MISS -> repeated ? AnswerFilter.wasted(shooter, target) : AnswerFilter.miss(shooter, target);
            case HIT ->
                AnswerFilter.hit(
                        setup, shooter, target, named.map(ShipClass::name).orElse(""));
            case SUNK -> hearSinking(target, said, named);
            case MINE -> AnswerFilter.mine(setup, shooter, target);
        };
    }

    private Optional<String> faultOfForm(Cell target, ShotResult said, boolean repeated) {
        if (!said.cell().equals(target) || said.shooter() != shooter) {
            return Optional.of("is not the shot that its answer is about; answer the shots in their order");
        }
        if (repeated && said.outcome() != Outcome.MISS) {
            return Optional.of("was shot before, so the answer is a miss");
        }
        if (said.outcome() == Outcome.MINE && enemy.mineCount() == 0) {
            return Optional.of("cannot be a mine, as the opponent has none");
        }
        if (said.outcome() == Outcome.SUNK && !AnswerFilter.tellsSinkings(rules)) {
            return Optional.of("is answered as a hit, since these rules tell no sinking");
        }
        if (said.shipName().isPresent() != AnswerFilter.tellsName(rules, said.outcome())) {
            return Optional.of(
                    said.shipName().isPresent()
                            ? "is answered without a name under these rules"
                            : "needs the name of the ship in its answer");
        }
        if (said.shipName().isPresent()
                && said.shipName().flatMap(enemy::shipClass).isEmpty()) {
            return Optional.of("cannot be a " + said.shipName().get() + ", as the opponent has no such class");
        }
        if (!said.shipCells().isEmpty() && !(said.outcome() == Outcome.SUNK && AnswerFilter.showsSunkShips(rules))) {
            return Optional.of("is answered without a ship's cells under these rules");
        }
        return Optional.empty();
    }

    private ShotResult hearSinking(Cell target, ShotResult said, Optional<ShipClass> named) {
        String name = named.map(ShipClass::name).orElse("");
        if (strict
                && named.isPresent()
                && losses.afloat().stream().noneMatch(ships -> ships.name().equals(name))) {
            return refuse(
                    target,
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "would sink one " + name + " more than the opponent has" + SOME_ANSWER_IS_WRONG);
        }
        if (!AnswerFilter.showsSunkShips(rules)) {
            return AnswerFilter.sinking(setup, shooter, target, name, List.of(), List.of());
        }
        List<ShipClass> classes = named.map(List::of).orElse(enemy.ships());
        boolean given = !said.shipCells().isEmpty();
        boolean traced = rules.touching() != Touching.FREE && classes.stream().allMatch(AnswerCheck::isTracedByItsHits);
        if (!given && !traced) {
            return refuse(target, Violation.Kind.BAD_ANSWER, "needs the cells of the sunk ship in its answer");
        }
        List<Cell> cells = given
                ? List.copyOf(new TreeSet<>(said.shipCells()))
                : setup.grid().joinedTo(target, hits);
        if (!cells.contains(target) || !cells.stream().allMatch(this::isWater)) {
            return refuse(
                    target,
                    Violation.Kind.BAD_ANSWER,
                    "must be one of the sunk ship's cells, and all of them on the water");
        }
        if (traced && !cells.equals(setup.grid().joinedTo(target, hits))) {
            return refuse(
                    target,
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "would sink a ship that is not the hits joined to it" + SOME_ANSWER_IS_WRONG);
        }
        if (classes.stream().noneMatch(ships -> Losses.canCover(ships, cells))) {
            String ship = named.map(ShipClass::name).orElse("ship");
            return refuse(
                    target,
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "would sink a " + ship + " of " + cells.size() + (cells.size() == 1 ? " deck" : " decks")
                            + " in a shape that the opponent has not" + SOME_ANSWER_IS_WRONG);
        }
        if (strict && losses.afloat().stream().noneMatch(ships -> Losses.canCover(ships, cells))) {
            return refuse(
                    target,
                    Violation.Kind.IMPOSSIBLE_ANSWERS,
                    "would sink one more ship of its shape than the opponent has" + SOME_ANSWER_IS_WRONG);
        }
        return AnswerFilter.sinking(
                setup, shooter, target, name, cells, setup.grid().settledBy(cells));
    }

    /** Whether such a ship, when it sinks, is one joined patch of hits. */
    private static boolean isTracedByItsHits(ShipClass ships) {
        Shape shape = ships.shape();
        return shape.vital().isEmpty() ? shape.isStraight() || Grid.isJoined(shape) : shape.size() == 1;
    }

    private boolean isWater(Cell cell) {
        return rules.contains(cell) && !rules.isIsland(cell);
    }

    /** The answer that it returns only fills the place, so that the faults of the other shots are found too. */
    private ShotResult refuse(Cell target, Violation.Kind kind, String fault) {
        found.add(Legality.about(target, rules, kind, fault));
        return AnswerFilter.miss(shooter, target);
    }

    private static RuleViolationException refusal(Violation.Kind kind, String message) {
        return Legality.refusal(Violation.of(kind, message));
    }
}
